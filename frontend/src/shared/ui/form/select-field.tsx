import type { ReactNode } from 'react';
import { ChevronDown, type LucideIcon } from 'lucide-react';
import type { Option } from '../option';
import { Field, type FieldProps } from './field';
import styles from './field.module.css';

export interface SelectFieldProps<V extends string | number> extends FieldProps<V> {
  options: readonly Option<V>[];
  /** Shown while the value is none of the options. */
  placeholder?: string;
  /** The chosen option's icon, when it has one, takes this one's place. */
  icon?: LucideIcon;
  required?: boolean;
}

export function SelectField<V extends string | number>(props: SelectFieldProps<V>): ReactNode {
  const { name, value, onChange, options, placeholder, disabled, required } = props;
  const chosen = options.find((option) => option.value === value);
  const Icon = chosen?.icon ?? props.icon;

  function choose(text: string): void {
    const option = options.find((each) => String(each.value) === text);
    if (option) onChange(option.value);
  }

  return (
    <Field {...props}>
      {(control) => (
        <div className={styles.adorned}>
          {Icon && <Icon aria-hidden />}
          <select
            {...control}
            {...{ name, disabled, required }}
            value={chosen ? value : ''}
            onChange={(event) => choose(event.target.value)}
          >
            {!chosen && <option value="">{placeholder}</option>}
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown aria-hidden />
        </div>
      )}
    </Field>
  );
}
