import { SECOND_MS } from '#common/time/durations.js';
import { isOutage } from '../database/outage.js';
import { log } from './log.js';

const OUTAGE_EVERY_MS = 10 * SECOND_MS;

let outageLoggedAt = -Infinity;

/** In an outage every request and job fails alike, and a line for each would fill the disk. */
export function logFailure(error: unknown, message: string, context: object = {}): void {
  if (!isOutage(error)) {
    log.error({ error, ...context }, message);
  } else if (performance.now() - outageLoggedAt > OUTAGE_EVERY_MS) {
    outageLoggedAt = performance.now();
    log.error({ error }, 'The database is unreachable');
  }
}
