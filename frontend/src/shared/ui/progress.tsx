import type { ReactNode } from 'react';
import styles from './progress.module.css';

interface ProgressProps {
  label: string;
  /** Left out when it is not known how far along the work is. */
  value?: number;
  max?: number;
}

export function Progress({ label, value, max = 1 }: ProgressProps): ReactNode {
  return (
    <label className={styles.progress}>
      <span>{label}</span>
      <progress value={value} max={max} aria-label={label} />
    </label>
  );
}
