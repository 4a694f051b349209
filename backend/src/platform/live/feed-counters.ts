import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Database } from '../database/database.js';

interface CounterRow {
  feed: string;
  /** The driver gives a bigint as text. */
  revision: string;
}

interface Batch {
  feeds: Set<string>;
  result: Promise<Map<string, number>>;
}

@Injectable()
export class FeedCounters {
  private boarding: Batch | null = null;
  private inFlight: Promise<unknown> = Promise.resolve();

  constructor(private readonly database: Database) {}

  /** The row stays locked until commit, so revisions have no gaps and follow commit order. */
  async raise(manager: EntityManager, feed: string, by: number): Promise<number> {
    const [row] = await manager.query<[CounterRow]>(
      `INSERT INTO feed_counters (feed, revision) VALUES ($1, $2)
       ON CONFLICT (feed) DO UPDATE SET revision = feed_counters.revision + $2
       RETURNING revision`,
      [feed, by],
    );
    return Number(row.revision);
  }

  /** A feed that has never changed is absent, and stands at 0. */
  async read(manager: EntityManager, feeds: string[]): Promise<Map<string, number>> {
    const rows = await manager.query<CounterRow[]>(
      'SELECT feed, revision FROM feed_counters WHERE feed = ANY($1)',
      [feeds],
    );
    return new Map(rows.map((row) => [row.feed, Number(row.revision)]));
  }

  /**
   * Erases the counters whose names match a LIKE pattern, but for some. A member's own feed is
   * named after them, so its counter alone shows that they took part. Its subscribers are reset.
   */
  async erase(pattern: string, except: string[] = []): Promise<void> {
    await this.database.manager.query(
      'DELETE FROM feed_counters WHERE feed LIKE $1 AND feed <> ALL($2)',
      [pattern, except],
    );
  }

  /**
   * Callers who ask together share one query. They never join one that has already left,
   * so the answer includes every write acknowledged before the call.
   */
  async current(feed: string): Promise<number> {
    const batch = (this.boarding ??= this.nextBatch());
    batch.feeds.add(feed);
    return (await batch.result).get(feed) ?? 0;
  }

  private nextBatch(): Batch {
    const feeds = new Set<string>();
    const result = this.inFlight.then(async () => {
      await new Promise(setImmediate);
      this.boarding = null;
      return this.read(this.database.manager, [...feeds]);
    });
    this.inFlight = result.catch(() => {});
    return { feeds, result };
  }
}
