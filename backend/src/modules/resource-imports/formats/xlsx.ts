import readWorkbook from 'read-excel-file/node';
import { UnreadableFile } from '../unreadable-file.js';
import { isBlank, MAX_TITLE_ROWS, tableFromGrid } from './grid.js';
import { refuseTooManyColumns, refuseTooManyRows, type Table } from './table.js';
import { repack, type Archive } from './zip.js';

function textOf(cell: unknown): string {
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  if (!(cell instanceof Date)) return String(cell ?? '');
  if (Number.isNaN(cell.getTime())) return '';
  const stamp = new Date(Math.round(cell.getTime() / 60_000) * 60_000).toISOString();
  // A time of day is stored as a moment on the spreadsheet's day zero, in 1899 or 1904.
  if (stamp > '1905') return stamp.slice(0, 10);
  const hour = Number(stamp.slice(11, 13));
  return `${hour % 12 || 12}:${stamp.slice(14, 16)} ${hour < 12 ? 'AM' : 'PM'}`;
}

/** The library fills a sheet out to its furthest value, even if all else is empty. */
const MAX_CELLS = 30_000_000;
const FILLED_CELL = /<c r="([A-Z]+)(\d+)"[^<>]*(?<!\/)>(?=<[vfi])/g;

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** Measuring a sheet takes a fraction of the time that reading it would. */
function refuseLargeSheets(archive: Archive): void {
  for (const [path, xml] of archive) {
    if (!path.startsWith('xl/worksheets/')) continue;
    let [filledRows, lastRow, lastColumn] = [0, 0, 0];
    for (const [, letters, row] of xml.toString('latin1').matchAll(FILLED_CELL)) {
      if (Number(row) > lastRow) [filledRows, lastRow] = [filledRows + 1, Number(row)];
      lastColumn = Math.max(lastColumn, columnNumber(letters!));
    }
    refuseTooManyRows(filledRows - MAX_TITLE_ROWS - 1);
    refuseTooManyColumns(lastColumn);
    if (lastRow * lastColumn > MAX_CELLS) throw new UnreadableFile('import_too_complex');
  }
}

/** One table for each sheet that holds anything. */
export async function readXlsx(archive: Archive): Promise<Table[]> {
  refuseLargeSheets(archive);
  const workbook = await readWorkbook(repack(archive), { trim: false }).catch(() => {
    throw new UnreadableFile('import_broken_xlsx');
  });
  const sheets = workbook
    .map(({ sheet, data }) => ({
      name: sheet,
      grid: data
        .map((cells, at) => ({ number: at + 1, cells: cells.map(textOf) }))
        .filter((row) => !isBlank(row.cells)),
    }))
    .filter(({ grid }) => grid.length > 0);
  return sheets.map(({ name, grid }) => {
    const table = tableFromGrid(grid, sheets.length > 1 ? name : null);
    return { ...table, title: `${name} ${table.title}` };
  });
}
