import type { ReactNode, Ref } from 'react';
import { Card } from '../ui/layout';
import styles from './alert-row.module.css';

interface AlertRowProps {
  id: string;
  heading: ReactNode;
  selected: boolean;
  expanded: boolean;
  onToggle: () => void;
  ref?: Ref<HTMLButtonElement>;
  /** Shown under the heading. */
  children?: ReactNode;
}

/** An item in a list of alerts, whose whole heading is the button that opens it. */
export function AlertRow(props: AlertRowProps): ReactNode {
  const { id, heading, selected, expanded, onToggle, ref, children } = props;
  return (
    <Card as="li" selected={selected} className={styles.row} data-alert={id}>
      <button
        ref={ref}
        type="button"
        className={styles.face}
        aria-expanded={expanded}
        onClick={onToggle}
      >
        {heading}
      </button>
      {children && <div className={styles.opened}>{children}</div>}
    </Card>
  );
}
