import readWorkbook from 'read-excel-file/node';
import { UnreadableFile } from '../unreadable-file.js';
import { isBlank, MAX_TITLE_ROWS, tableFromGrid } from './grid.js';
import { refuseTooManyRows, type Table } from './table.js';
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

/** Counting rows that hold a value takes a fraction of the time that reading them would. */
function refuseLongSheets(archive: Archive): void {
  for (const [path, xml] of archive) {
    if (!path.startsWith('xl/worksheets/')) continue;
    const rows = xml.toString('latin1').split('</row>');
    refuseTooManyRows(rows.filter((row) => /<(v|is)>/.test(row)).length - MAX_TITLE_ROWS - 1);
  }
}

/** One table for each sheet that holds anything. */
export async function readXlsx(archive: Archive): Promise<Table[]> {
  refuseLongSheets(archive);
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
