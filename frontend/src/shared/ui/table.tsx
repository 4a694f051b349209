import type { ReactNode } from 'react';
import styles from './table.module.css';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** For buttons and other cells that explain themselves. */
  hideHeader?: boolean;
  /** Keeps its header in the table, but takes a whole line of a card. */
  fullWidth?: boolean;
}

interface TableProps<Row> {
  /** For screen readers. */
  caption: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row, index: number) => string | number;
}

/** On a narrow screen each row becomes a card, headed by its first cell. */
export function Table<Row>({ caption, columns, rows, rowKey }: TableProps<Row>): ReactNode {
  // The roles are stated because some browsers drop them from a table that is laid out as cards.
  return (
    <table role="table" aria-label={caption} className={styles.table}>
      <thead role="rowgroup">
        <tr role="row">
          {columns.map(({ header, hideHeader }) => (
            <th key={header} role="columnheader" scope="col">
              <span className={hideHeader ? 'visually-hidden' : undefined}>{header}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody role="rowgroup">
        {rows.map((row, index) => (
          <tr key={rowKey(row, index)} role="row">
            {columns.map(({ header, cell, hideHeader, fullWidth }, column) => (
              <td
                key={header}
                role="cell"
                data-label={hideHeader || fullWidth || !column ? undefined : header}
              >
                <div>{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
