import { resolve } from 'node:path';
import type { Client } from 'pg';
import type { DataSourceOptions } from 'typeorm';
import type { ServerSettings } from '../config/server.settings.js';
import { log } from '../log/log.js';
import { lockDataDir, type DataLock } from './data-lock.js';
import { startEmbedded } from './embedded.js';
import { CONNECT_MS, Watchdog } from './watchdog.js';

type PostgresOptions = Extract<DataSourceOptions, { type: 'postgres' }>;

/** The way to the database, whichever of the two it is. */
export class Storage {
  constructor(
    readonly options: PostgresOptions,
    /** Held while the embedded database is open; null on a Postgres server. */
    readonly lock: DataLock | null,
    readonly close: () => Promise<void>,
  ) {}

  get isEmbedded(): boolean {
    return this.lock !== null;
  }
}

function onServer(url: string): Storage {
  const watchdog = new Watchdog(url);
  const options: PostgresOptions = {
    type: 'postgres',
    url,
    poolSize: 10,
    connectTimeoutMS: CONNECT_MS,
    poolErrorHandler: (error: unknown) => log.warn({ error }, 'Lost a database connection'),
    extra: {
      keepAlive: true,
      // An instance that hangs in mid-write holds its feed's counter, and so every other writer.
      idle_in_transaction_session_timeout: 20_000,
      onConnect: (client: Client) => watchdog.watch(client),
    },
  };
  return new Storage(options, null, async () => {});
}

async function inFolder(dataDir: string): Promise<Storage> {
  const lock = await lockDataDir(dataDir);
  const embedded = await startEmbedded(resolve(dataDir, 'database'));
  const options: PostgresOptions = {
    type: 'postgres',
    username: 'postgres',
    database: 'postgres',
    ssl: false,
    poolSize: 1,
    connectTimeoutMS: 20_000,
    extra: { stream: embedded.openStream, idleTimeoutMillis: 0 },
  };
  return new Storage(options, lock, async () => {
    await embedded.close();
    lock.release();
  });
}

export async function openStorage(settings: ServerSettings): Promise<Storage> {
  return settings.DATABASE_URL ? onServer(settings.DATABASE_URL) : inFolder(settings.DATA_DIR);
}
