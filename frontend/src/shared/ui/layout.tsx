import type { HTMLAttributes, ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './layout.module.css';

interface BoxProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'section' | 'article' | 'ul' | 'ol' | 'li';
  /** A step of the spacing scale. */
  gap?: 1 | 2 | 3 | 4 | 5 | 6;
}

function Box({ as: Tag = 'div', gap, style, ...rest }: BoxProps): ReactNode {
  // Safari stops announcing a list once its bullets are gone, unless it is given the role.
  const role = Tag === 'ul' || Tag === 'ol' ? 'list' : undefined;
  return <Tag role={role} style={{ gap: gap && `var(--space-${gap})`, ...style }} {...rest} />;
}

/** Children one below another. */
export function Stack({ className, ...rest }: BoxProps): ReactNode {
  return <Box className={classNames(styles.stack, className)} {...rest} />;
}

/** Children side by side, wrapping when they do not fit. `spread` pushes them to the ends. */
export function Row({ className, spread, ...rest }: BoxProps & { spread?: boolean }): ReactNode {
  return <Box className={classNames(styles.row, spread && styles.spread, className)} {...rest} />;
}

/** Equal columns, as many as fit at `min` width. */
export function Columns(props: BoxProps & { min?: string }): ReactNode {
  const { className, min = '16rem', ...rest } = props;
  const style = { gridTemplateColumns: `repeat(auto-fit, minmax(min(${min}, 100%), 1fr))` };
  return <Box className={classNames(styles.columns, className)} style={style} {...rest} />;
}

export function Card(props: BoxProps & { selected?: boolean }): ReactNode {
  const { className, selected, ...rest } = props;
  const names = classNames(styles.card, selected && styles.selected, className);
  return <Box className={names} {...rest} />;
}

/** Secondary text. */
export function Hint({ className, ...rest }: HTMLAttributes<HTMLElement>): ReactNode {
  return <p className={classNames(styles.hint, className)} {...rest} />;
}
