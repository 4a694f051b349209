import { useId, type ReactNode } from 'react';
import styles from './choice.module.css';
import { Messages, type FieldProps } from './field';

export function Checkbox(props: FieldProps<boolean>): ReactNode {
  const { label, hint, error, hideLabel, name, value, onChange, disabled } = props;
  const id = useId();
  return (
    <div className={styles.checkbox}>
      <label>
        <input
          type="checkbox"
          {...{ name, disabled }}
          checked={value}
          aria-describedby={hint || error ? id : undefined}
          aria-invalid={error ? true : undefined}
          onChange={(event) => onChange(event.target.checked)}
        />
        <span className={hideLabel ? 'visually-hidden' : undefined}>{label}</span>
      </label>
      <Messages id={id} hint={hint} error={error} />
    </div>
  );
}
