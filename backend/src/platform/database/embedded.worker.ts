import { existsSync, renameSync, rmSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';

/** A start-up message has no type byte, so it begins with the high byte of its length. */
const STARTUP = 0;

/** A recycled log file would keep erased rows on disk, and a fuller log would copy each rewrite. */
const SETTINGS = ['wal_recycle=off', 'wal_level=minimal', 'max_wal_senders=0'];

/** Made aside and then moved in, so that an interrupted first start leaves no half-made database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create({ dataDir: draft })).close();
  renameSync(draft, folder);
}

const { folder } = workerData as { folder: string };
if (!existsSync(folder)) await create(folder);

const database = await PGlite.create({
  dataDir: folder,
  startParams: [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ['-c', setting])],
});
await database.exec("SET TIME ZONE 'UTC'");

async function answer(request: Uint8Array | null): Promise<void> {
  if (database.closed) return;
  if (request === null) {
    await database.close();
    parentPort?.close();
    return;
  }
  if (request[0] === STARTUP && database.isInTransaction()) await database.exec('ROLLBACK');
  parentPort?.postMessage((await database.execProtocolRaw(request)).slice());
}

let turn = Promise.resolve();
parentPort?.on('message', (request: Uint8Array | null) => {
  turn = turn.then(() => answer(request));
});
parentPort?.postMessage('ready');
