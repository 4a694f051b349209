import type { ComponentProps, ReactNode } from 'react';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import { Link } from 'react-router-dom';
import styles from './button.module.css';
import { classNames } from './class-names';

export interface ButtonLook {
  /** One `primary` to a view. `danger` is for what cannot be undone. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'link' | 'danger';
  /** `small` has smaller text and the same 44 px target. */
  size?: 'small' | 'normal' | 'large';
  icon?: LucideIcon;
  /** Fills the width. */
  block?: boolean;
}

function classOf({ variant = 'secondary', size = 'normal', block }: ButtonLook): string {
  return classNames(styles.button, styles[variant], styles[size], block && styles.block);
}

export type ButtonProps = ButtonLook & ComponentProps<'button'> & { busy?: boolean };

export function Button(props: ButtonProps): ReactNode {
  const { variant, size, block, icon: Icon, busy, className, children, onClick, ...rest } = props;
  return (
    <button
      type="button"
      className={classNames(classOf({ variant, size, block }), className)}
      // A button that became `disabled` would drop the keyboard's focus.
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? (
        <LoaderCircle className={styles.spinner} aria-hidden />
      ) : (
        Icon && <Icon aria-hidden />
      )}
      {children != null && <span>{children}</span>}
    </button>
  );
}

type IconButtonProps = Omit<ButtonProps, 'children'> & { icon: LucideIcon; label: string };

export function IconButton({ label, className, ...rest }: IconButtonProps): ReactNode {
  const square = classNames(styles.square, className);
  return <Button variant="quiet" aria-label={label} title={label} className={square} {...rest} />;
}

/** `to` is a screen of ours. `href` is anything else; another site opens in a new tab. */
type LinkButtonProps = ButtonLook & ComponentProps<'a'> & ({ to: string } | { href: string });

export function LinkButton(props: LinkButtonProps): ReactNode {
  const { variant, size, block, icon: Icon, className, children, ...rest } = props;
  const shared = {
    className: classNames(classOf({ variant, size, block }), className),
    children: (
      <>
        {Icon && <Icon aria-hidden />}
        <span>{children}</span>
      </>
    ),
  };
  if ('to' in rest) return <Link {...rest} {...shared} />;
  const leaves = /^https?:/.test(rest.href);
  return <a {...(leaves && { target: '_blank', rel: 'noreferrer' })} {...rest} {...shared} />;
}
