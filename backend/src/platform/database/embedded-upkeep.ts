import { Injectable } from '@nestjs/common';
import { HOUR_MS } from '#common/time/durations.js';
import { Job } from '../jobs/job.js';
import { Database } from './database.js';
import { Storage } from './storage.js';

/**
 * The embedded database has no autovacuum, and a deleted row stays in its files and its log.
 * Rewriting the tables and starting a new log takes erased data off the disk as well.
 * It is never analysed, since statistics would keep samples of that data.
 */
@Injectable()
export class EmbeddedUpkeep {
  private readonly writesAtLastRewrite = new Map<string, string>();

  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
  ) {}

  @Job({ name: 'embedded-upkeep', everyMs: HOUR_MS })
  async run(): Promise<void> {
    if (!this.storage.isEmbedded) return;
    const { manager } = this.database;
    await manager.query('SELECT pg_stat_force_next_flush()');
    const tables = await manager.query<{ name: string; writes: string }[]>(
      `SELECT relid::regclass::text AS name, n_tup_ins + n_tup_upd + n_tup_del AS writes
       FROM pg_stat_user_tables`,
    );
    // A statement for each table, so that requests get their turns in between.
    for (const { name, writes } of tables) {
      if (this.writesAtLastRewrite.get(name) === writes) continue;
      await manager.query(`VACUUM FULL ${name}`);
      this.writesAtLastRewrite.set(name, writes);
    }
    await manager.query('VACUUM pg_class, pg_attribute, pg_type, pg_depend, pg_index');
    await manager.query('SELECT pg_switch_wal()');
    await manager.query('CHECKPOINT');
  }
}
