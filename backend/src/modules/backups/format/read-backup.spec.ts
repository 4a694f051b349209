import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { UnusableBackup } from './backup-format.js';
import { readBackup } from './read-backup.js';
import { writeBackup } from './write-backup.js';

const folder = mkdtempSync(join(tmpdir(), 'porchlight-format-'));
const path = join(folder, 'backup');
const table = { name: 'notes', columns: ['id', 'text'] };
const header = { release: '1', taken_at: '2027-01-01T00:00:00Z', migrations: [], tables: [table] };
const runs = { seed: 7, numRuns: 40 };

async function rowsIn(file: string) {
  const found = [];
  await readBackup(file, { rows: ({ rows }) => void found.push(...rows) });
  return found;
}

function refusalOf(bytes: Buffer | string) {
  writeFileSync(path, bytes);
  return rowsIn(path).catch((error) => error);
}

afterAll(() => rmSync(folder, { recursive: true }));

describe('a backup file', () => {
  it('gives back any text, and tells null from empty', () => {
    const cell = fc.option(fc.string({ unit: 'binary' }));
    return fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(cell, cell)), async (rows) => {
        await writeBackup(path, header, [{ table, rows }]);
        expect(await rowsIn(path)).toEqual(rows);
      }),
      runs,
    );
  });

  it('gives back rows that span many chunks and batches', async () => {
    const rows = ['1', '2', '3', '4'].map((id) => [id, 'ñ🌽'.repeat(120_000)]);
    await writeBackup(path, header, [{ table, rows }]);
    expect(await rowsIn(path)).toEqual(rows);
  });

  it('leaves the earlier file, and no draft, when writing fails', async () => {
    writeFileSync(path, 'earlier');
    function* batches() {
      yield { table, rows: [['1', 'a']] };
      throw new Error('The database went away');
    }
    await expect(writeBackup(path, header, batches())).rejects.toThrow('went away');
    expect(readdirSync(folder)).toEqual(['backup']);
    expect(readFileSync(path, 'utf8')).toBe('earlier');
  });
});

describe('a spoiled backup file', () => {
  let whole: Buffer;
  let text: string;

  beforeAll(async () => {
    await writeBackup(path, header, [{ table, rows: ['1', '2'].map((id) => [id, 'hello']) }]);
    whole = readFileSync(path);
    text = gunzipSync(whole).toString();
  });

  it('is refused wherever it is cut', async () => {
    for (let length = 0; length < whole.length; length += 3) {
      expect(await refusalOf(whole.subarray(0, length))).toBeInstanceOf(UnusableBackup);
    }
  });

  it('is refused whichever character changed before it was zipped', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(text.length - 1), async (at) => {
        const changed = `${text.slice(0, at)}~${text.slice(at + 1)}`;
        expect(await refusalOf(gzipSync(changed))).toBeInstanceOf(UnusableBackup);
      }),
      runs,
    ));

  it.each([
    ['a row is missing', () => text.replace('["1","hello"]\n', ''), 'checksum is wrong'],
    ['its end is missing', () => text.replace(/\{"sha256.*\n/, ''), 'cut short'],
    ['it has two ends', () => text + text, 'after its end'],
    ['a row is too short', () => text.replace('["1",', '['), 'line 3'],
    ['its format is newer', () => text.replace('"version":1', '"version":2'), 'newer release'],
    ['it is another kind of file', () => 'name,address\n', 'not a Porchlight backup'],
  ])('says so when %s', async (_, spoil, message) => {
    expect((await refusalOf(gzipSync(spoil()))).message).toContain(message);
  });
});
