import type { ReactNode } from 'react';
import { ChevronDown, type LucideIcon } from 'lucide-react';
import styles from './disclosure.module.css';

interface DisclosureProps {
  title: ReactNode;
  icon?: LucideIcon;
  defaultOpen?: boolean;
  children: ReactNode;
}

export function Disclosure(props: DisclosureProps): ReactNode {
  const { title, icon: Icon, defaultOpen, children } = props;
  return (
    <details className={styles.disclosure} open={defaultOpen}>
      <summary>
        {Icon && <Icon aria-hidden />}
        <span className={styles.title}>{title}</span>
        <ChevronDown className={styles.chevron} aria-hidden />
      </summary>
      <div className={styles.body}>{children}</div>
    </details>
  );
}
