import type { Batch } from './format/backup-format.js';

const ROWS_PER_REPORT = 10_000;

export const rowsText = (count: number): string =>
  `${count.toLocaleString('en-US')} ${count === 1 ? 'row' : 'rows'}`;

/** Counts rows as they pass, and reports on long work. */
export class RowCount {
  total = 0;
  private reported = 0;

  constructor(
    private readonly verb: string,
    private readonly say: (line: string) => void,
  ) {}

  add({ table, rows }: Batch): void {
    this.total += rows.length;
    if (this.total - this.reported < ROWS_PER_REPORT) return;
    this.reported = this.total;
    this.say(`${this.verb} ${rowsText(this.total)}, up to ${table.name}`);
  }
}
