import type { ReactNode } from 'react';
import type { LucideIcon } from 'lucide-react';
import styles from './badge.module.css';
import { classNames } from './class-names';
import { toneClass, type Tone } from './tone';

interface BadgeProps {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', icon: Icon, children }: BadgeProps): ReactNode {
  return (
    <span className={classNames(styles.badge, toneClass(tone))}>
      {Icon && <Icon aria-hidden />}
      <span>{children}</span>
    </span>
  );
}
