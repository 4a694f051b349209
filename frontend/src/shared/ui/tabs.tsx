import type { ReactNode } from 'react';
import * as Radix from '@radix-ui/react-tabs';
import type { Option } from './option';
import styles from './tabs.module.css';

interface TabsProps<V extends string> {
  label: string;
  options: readonly Option<V>[];
  value: V;
  onChange: (value: V) => void;
  /** The panel of the chosen tab. */
  children: ReactNode;
}

export function Tabs<V extends string>(props: TabsProps<V>): ReactNode {
  const { label, options, value, onChange, children } = props;
  return (
    <Radix.Root value={value} onValueChange={(chosen) => onChange(chosen as V)}>
      <Radix.List className={styles.tabs} aria-label={label}>
        {options.map(({ icon: Icon, ...option }) => (
          <Radix.Trigger key={option.value} value={option.value} className={styles.tab}>
            {Icon && <Icon aria-hidden />}
            <span>{option.label}</span>
          </Radix.Trigger>
        ))}
      </Radix.List>
      <Radix.Content value={value} className={styles.panel}>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
