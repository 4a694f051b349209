import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';

/** A frozen database refuses nothing, so a probe needs a limit of its own. */
const PATIENCE_MS = 4000;

@Injectable()
export class DatabaseProbe {
  private underWay?: Promise<boolean>;

  constructor(private readonly database: Database) {}

  /** Callers share one query, so that probes cannot use up the pool. */
  answers(): Promise<boolean> {
    return (this.underWay ??= this.ask().finally(() => (this.underWay = undefined)));
  }

  private ask(): Promise<boolean> {
    const answered = this.database.manager.query('SELECT 1').then(
      () => true,
      () => false,
    );
    return Promise.race([answered, setTimeout(PATIENCE_MS, false, { ref: false })]);
  }
}
