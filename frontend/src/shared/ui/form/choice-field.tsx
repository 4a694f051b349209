import { useId, type ReactNode } from 'react';
import type { Option } from '../option';
import styles from './choice.module.css';
import { FieldGroup, type FieldProps } from './field';

interface ChoiceFieldProps<V extends string | number> extends FieldProps<V> {
  options: readonly Option<V>[];
  /** Cards in this many columns. Without it, chips that wrap. */
  columns?: 1 | 2 | 3;
}

/** Radio buttons, drawn as cards or chips. */
export function ChoiceField<V extends string | number>(props: ChoiceFieldProps<V>): ReactNode {
  const { options, columns, onChange } = props;
  const name = useId();
  return (
    <FieldGroup {...props}>
      <div
        className={columns ? styles.cards : styles.chips}
        style={columns && { gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
      >
        {options.map(({ value, label, hint, icon: Icon }) => (
          <label key={value} className={styles.choice}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => onChange(value)}
            />
            <span className={styles.face}>
              {Icon && <Icon aria-hidden />}
              <span>
                <span>{label}</span>
                {hint && <small>{hint}</small>}
              </span>
            </span>
          </label>
        ))}
      </div>
    </FieldGroup>
  );
}
