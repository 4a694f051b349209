import type { ReactNode } from 'react';
import styles from './points.module.css';

/** A list of whole sentences, with room between them. */
export function Points({ lines, numbered }: { lines: string[]; numbered?: boolean }): ReactNode {
  const List = numbered ? 'ol' : 'ul';
  return (
    <List className={styles.points}>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </List>
  );
}
