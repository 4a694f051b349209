import type { ColumnRole } from '#common/resource-imports/import.constants.js';
import { valueOf } from './clean-text.js';
import { isDayFirst } from './dates.js';
import { dayOfHeading, type DayHeading } from './day-headings.js';
import type { Column } from './recognise-columns.js';

const BARE_ANSWER = /^(yes|no|s[ií]|true|false|[ynx])$/i;

/** A table's columns, arranged once for reading each of its rows. */
export class Layout {
  private readonly byRole = new Map<ColumnRole, Column[]>();
  readonly dayColumns: (DayHeading & { index: number })[];
  readonly datesAreDayFirst: boolean;

  constructor(readonly columns: Column[]) {
    for (const column of columns.toSorted((a, b) => a.rank - b.rank))
      this.byRole.set(column.role, [...this.of(column.role), column]);
    this.datesAreDayFirst = isDayFirst(this.of('last_checked').flatMap(({ examples }) => examples));
    this.dayColumns = this.of('day_hours').flatMap(({ heading, index }) => {
      const day = dayOfHeading(heading);
      return day ? [{ ...day, index }] : [];
    });
  }

  of(role: ColumnRole): Column[] {
    return this.byRole.get(role) ?? [];
  }

  has(role: ColumnRole): boolean {
    return this.byRole.has(role);
  }
}

/** One row's cleaned values, by role. */
export class RowCells {
  private readonly cleaned: (string | undefined)[] = [];

  constructor(
    readonly layout: Layout,
    private readonly cells: string[],
  ) {}

  at(index: number): string {
    return (this.cleaned[index] ??= valueOf(this.cells[index] ?? ''));
  }

  /** The values that are not empty, surest column first. */
  all(role: ColumnRole): string[] {
    return this.layout
      .of(role)
      .map(({ index }) => this.at(index))
      .filter(Boolean);
  }

  /** As `all`, but a bare "Yes" or "No" comes with its question: "ID required: No". */
  allInWords(role: ColumnRole): string[] {
    return this.layout.of(role).flatMap(({ index, heading }) => {
      const text = this.at(index);
      if (!text) return [];
      return BARE_ANSWER.test(text)
        ? `${heading}${heading.endsWith('?') ? '' : ':'} ${text}`
        : text;
    });
  }

  /** The first value, on one line. */
  first(role: ColumnRole): string {
    return (this.all(role)[0] ?? '').replaceAll('\n', ' ');
  }

  /** A cell exactly as written; undefined if the table has no such column. */
  verbatim(heading: string): string | undefined {
    const column = this.layout.columns.find((candidate) => candidate.heading === heading);
    return column && (this.cells[column.index] ?? '');
  }
}
