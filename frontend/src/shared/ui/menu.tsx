import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { LucideIcon } from 'lucide-react';
import { NavLink } from 'react-router-dom';
import { Button, type ButtonProps } from './button';
import { classNames } from './class-names';
import styles from './menu.module.css';

interface MenuProps {
  /** What the button shows. */
  label?: ReactNode;
  button?: Omit<ButtonProps, 'children' | 'ref'>;
  /** The edge of the button that the list lines up with. */
  align?: 'start' | 'end';
  className?: string;
  children: ReactNode;
}

const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

/** A button that discloses links and actions. Tab, the arrow keys and Escape all work. */
export function Menu({ label, button, align = 'end', className, children }: MenuProps): ReactNode {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const trigger = useRef<HTMLButtonElement>(null);
  const panelId = useId();

  useEffect(() => {
    if (!open) return;
    const closeIfOutside = ({ target }: Event): void => {
      if (!root.current?.contains(target as Node)) setOpen(false);
    };
    document.addEventListener('pointerdown', closeIfOutside);
    document.addEventListener('focusin', closeIfOutside);
    return () => {
      document.removeEventListener('pointerdown', closeIfOutside);
      document.removeEventListener('focusin', closeIfOutside);
    };
  }, [open]);

  function close(): void {
    setOpen(false);
    trigger.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!open || (!step && event.key !== 'Escape')) return;
    event.preventDefault();
    if (!step) return close();
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('a, button:enabled')];
    const next = stops.indexOf(event.target as HTMLElement) + step;
    stops.at(next % stops.length)?.focus();
  }

  return (
    <div ref={root} className={classNames(styles.menu, className)} onKeyDown={onKeyDown}>
      <Button
        {...button}
        ref={trigger}
        aria-expanded={open}
        aria-controls={open ? panelId : undefined}
        onClick={() => setOpen(!open)}
      >
        {label}
      </Button>
      {open && (
        <div
          id={panelId}
          className={classNames(styles.panel, styles[align])}
          onClick={({ target }) => (target as Element).closest('a, button') && close()}
        >
          {children}
        </div>
      )}
    </div>
  );
}

interface MenuItemProps {
  icon?: LucideIcon;
  to?: string;
  onClick?: () => void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, to, onClick, children }: MenuItemProps): ReactNode {
  const shared = {
    className: styles.item,
    onClick: () => onClick?.(),
    children: (
      <>
        {Icon && <Icon aria-hidden />}
        <span>{children}</span>
      </>
    ),
  };
  return to ? <NavLink to={to} end {...shared} /> : <button type="button" {...shared} />;
}

export function MenuHeading({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.heading}>{children}</div>;
}
