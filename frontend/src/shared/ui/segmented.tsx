import { useId, type ReactNode } from 'react';
import type { Option } from './option';
import styles from './segmented.module.css';

interface SegmentedProps<V extends string | number> {
  /** For screen readers. */
  label: string;
  options: readonly Option<V>[];
  value: V;
  onChange: (value: V) => void;
}

/** A few short choices side by side, one of which is always on. */
export function Segmented<V extends string | number>(props: SegmentedProps<V>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={props.label} className={styles.group}>
      {props.options.map(({ value, label, icon: Icon }) => (
        <label key={value} className={styles.segment}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          <span>
            {Icon && <Icon aria-hidden />}
            <span>{label}</span>
          </span>
        </label>
      ))}
    </div>
  );
}
