import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';

export const IMPORT = '/api/admin/resources/import';

export function zipOf(files: Record<string, string | Uint8Array>) {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/** A file's bytes, or a folder's files zipped. */
export function bytesAt(path: string) {
  if (!statSync(path).isDirectory()) return readFileSync(path);
  return zipOf(
    Object.fromEntries(readdirSync(path).map((name) => [name, readFileSync(join(path, name))])),
  );
}

type Cell = string | number | { time: number } | null;

function cellXml(cell: Cell, reference: string) {
  if (cell === null) return '';
  if (typeof cell === 'number') return `<c r="${reference}"><v>${cell}</v></c>`;
  if (typeof cell === 'object') return `<c r="${reference}" s="1"><v>${cell.time / 24}</v></c>`;
  const text = cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<c r="${reference}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

/**
 * A workbook with these sheets. `{time: 9.5}` is a cell formatted as 9:30. `merges` (ranges) and
 * `links` (by cell) apply to every sheet, and `hidden` names one.
 */
export function xlsxOf(
  sheets: Record<string, Cell[][]>,
  { merges = [], links = {}, hidden = '' } = {},
) {
  const names = Object.keys(sheets);
  const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const rowXml = (cells: Cell[], at: number) =>
    `<row r="${at + 1}">${cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (at + 1))).join('')}</row>`;
  const each = (write) => names.map((name, at) => write(name, at + 1)).join('');
  const extras = [
    ...merges.map((range) => `<mergeCell ref="${range}"/>`),
    ...Object.keys(links).map((cell) => `<hyperlink r:id="${cell}" ref="${cell}"/>`),
  ].join('');
  const targets = Object.entries(links).map(
    ([cell, url]) => `<Relationship Id="${cell}" Target="${url}"/>`,
  );
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${office}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n}" state="${name === hidden ? 'hidden' : 'visible'}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${office}/styles" Target="styles.xml"/>${each((_, n) => `<Relationship Id="r${n}" Type="${office}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="20"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.flatMap((name, at) => [
        [
          `xl/worksheets/sheet${at + 1}.xml`,
          `<worksheet xmlns:r="${office}"><sheetData>${sheets[name].map(rowXml).join('')}</sheetData>${extras}</worksheet>`,
        ],
        [
          `xl/worksheets/_rels/sheet${at + 1}.xml.rels`,
          `<Relationships>${targets.join('')}</Relationships>`,
        ],
      ]),
    ),
  });
}

/** A pantry list of any length, with no two rows alike. */
export function pantriesCsv(count: number, name = 'Pantry') {
  const rows = Array.from({ length: count }, (_, at) =>
    [
      `${name} ${at + 1}`,
      `"Groceries and a hot meal, list ${at % 40}"`,
      `${100 + at} W Madison St`,
      `606${10 + (at % 50)}`,
      `(312) 555-${String(at % 10_000).padStart(4, '0')}`,
      `Mon-Fri ${8 + (at % 4)}am-${1 + (at % 7)}pm`,
      (41.7 + (at % 300) / 1000).toFixed(5),
      (-87.8 + Math.floor(at / 300) / 1000).toFixed(5),
    ].join(),
  );
  return ['Name,Description,Address,ZIP,Phone,Hours,Latitude,Longitude', ...rows].join('\n');
}
