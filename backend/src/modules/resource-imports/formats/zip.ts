import { unzipSync, zipSync } from 'fflate';
import { MAX_UNZIPPED_BYTES, MAX_ZIP_ENTRIES } from '#common/resource-imports/import.constants.js';
import { UnreadableFile } from '../unreadable-file.js';

/** Files by path. */
export type Archive = Map<string, Buffer>;

const CLUTTER = /(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$)|\/$/;

export function isZip(bytes: Buffer): boolean {
  return ['504b0304', '504b0506'].includes(bytes.toString('hex', 0, 4));
}

/** Sizes are checked before anything is inflated. No entry is given more room than it declares. */
export function unzip(bytes: Buffer): Archive {
  try {
    let entries = 0;
    let size = 0;
    unzipSync(bytes, {
      filter: (entry) => {
        size += Math.max(entry.originalSize, entry.size);
        if (++entries > MAX_ZIP_ENTRIES || size > MAX_UNZIPPED_BYTES)
          throw new UnreadableFile('import_unzips_too_large');
        return false;
      },
    });
    const files = unzipSync(bytes, { filter: ({ name }) => !CLUTTER.test(name) });
    return new Map(
      Object.entries(files).map(([path, data]) => [
        path.replaceAll('\\', '/'),
        Buffer.from(data.buffer, data.byteOffset, data.length),
      ]),
    );
  } catch (error) {
    throw error instanceof UnreadableFile ? error : new UnreadableFile('import_broken_zip');
  }
}

/** Packs files again without compression, for a library that would inflate with no limit. */
export function repack(archive: Archive): Buffer {
  return Buffer.from(zipSync(Object.fromEntries(archive), { level: 0 }));
}
