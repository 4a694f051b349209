import type { Problem } from '#common/resource-imports/import.schemas.js';
import type { Table } from '../formats/table.js';
import { isLocalAddress, townIn, type Locality } from '../recognition/address.js';
import { categoryOfTitles } from '../recognition/categories.js';
import { wordsOf } from '../recognition/clean-text.js';
import { pointText } from '../recognition/position.js';
import type { Column } from '../recognition/recognise-columns.js';
import { Layout, RowCells } from '../recognition/row-cells.js';
import { problemAt, type Report } from '../row-problem.js';
import { readRow, type ReadRow, type RowContext } from './read-row.js';

export interface TableContext extends RowContext {
  fileName: string;
  cityName: string;
  zipPrefixes: string[];
}

/** A section heading, a footnote or a total, in a table whose other rows say where to go. */
function isOnlyName({ listing, position, exported }: ReadRow): boolean {
  if (exported) return false;
  if (/^(grand |sub)?total(e?s)?\W*\d*$/i.test(listing.name)) return true;
  const { address, address_withheld, phone_number, website, description, hours } = listing;
  const details = [address, address_withheld, phone_number, website, description, hours];
  return (
    position.kind === 'absent' &&
    ![...details, listing.requirements, listing.cost_type].some(Boolean)
  );
}

/** Gives the listing its pin, if it may have one. False if the row is to be left out. */
function place({ listing, position }: ReadRow, locality: Locality, report: Report): boolean {
  if (position.kind === 'absent') return true;
  if (listing.address_withheld) report('pin_withheld');
  else if (position.kind === 'unreadable') report('bad_coordinates', position.written);
  else if (position.kind === 'outside') {
    const isLocal = isLocalAddress(listing.address ?? '', locality);
    report(isLocal ? 'pin_outside_region' : 'outside_region', pointText(position.point));
    return isLocal;
  } else {
    if (position.kind === 'repaired') report('coordinates_repaired', pointText(position.point));
    listing.latitude = position.point.lat;
    listing.longitude = position.point.lng;
  }
  return true;
}

/** In a file that is mostly about one thing, a row that gives no hint is about it too. */
function shareMainCategory(rows: ReadRow[]): void {
  const counts = new Map<string, number>();
  for (const { listing, categoryIs } of rows)
    if (categoryIs === 'guessed')
      counts.set(listing.category, (counts.get(listing.category) ?? 0) + 1);
  const hinted = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const [main] =
    [...counts].find(([, count]) => count >= hinted * 0.8 && count > rows.length / 2) ?? [];
  for (const row of rows)
    if (main && row.categoryIs === 'unknown' && !row.exported) row.listing.category = main;
}

function titleCategoryOf(table: Table, layout: Layout, fileName: string): string | undefined {
  const headings = [...layout.of('name'), ...layout.of('services')].map(({ heading }) => heading);
  const telling = headings
    .join(' ')
    .replace(/\b(clinic|hospital|law)\b/gi, '')
    .replace(/treatment.center/i, 'substance');
  return categoryOfTitles([table.title, fileName, telling]);
}

/** Turns a table's rows into listings. Each row that is not returned has a problem that says why. */
export function readTable(
  table: Table,
  columns: Column[],
  context: TableContext,
): { rows: ReadRow[]; problems: Problem[] } {
  const layout = new Layout(columns);
  const rowContext = {
    ...context,
    titleCategory: titleCategoryOf(table, layout, context.fileName),
  };
  const read = table.rows.map(({ number, cells }) => {
    const at = { row: number, sheet: table.sheet };
    const problems: Problem[] = [];
    const report: Report = (code, value) => problems.push(problemAt(at, code, value));
    return { row: readRow(new RowCells(layout, cells), at, rowContext, report), problems, report };
  });
  const towns = new Set([wordsOf(context.cityName)]);
  for (const { row } of read) {
    const town = row.position.kind === 'inside' && townIn(row.listing.address ?? '');
    if (town) towns.add(town);
  }
  const expectsDetails = read.some(({ row }) => row.listing.name && !isOnlyName(row));
  const kept = read.filter(({ row, report }) => {
    if (!row.listing.name) report('no_name');
    else if (expectsDetails && isOnlyName(row)) report('only_name', row.listing.name);
    else return place(row, { towns, zipPrefixes: context.zipPrefixes }, report);
    return false;
  });
  const rows = kept.map(({ row }) => row);
  shareMainCategory(rows);
  // Of a row that is left out, only the reason matters.
  const problems = read.flatMap(({ problems }) =>
    problems.at(-1)?.left_out ? problems.slice(-1) : problems,
  );
  return { rows, problems };
}
