import { setTimeout as sleep } from 'node:timers/promises';
import { after, MINUTE_MS, SECOND_MS } from '#common/time/durations.js';
import type { Clock } from '../clock/clock.js';
import type { Database } from '../database/database.js';
import { isOutage } from '../database/outage.js';
import { logFailure } from '../log/log-failure.js';
import type { Channel, Outcome } from './channel.js';
import { OutboxMessage } from './outbox-message.entity.js';

interface Claimed {
  id: string;
  payload: unknown;
  notAfter: Date;
  attempts: number;
}

/** Two seconds, half as long again after each try, up to ten minutes. */
const backOffMs = (attempts: number): number =>
  Math.min(2 * SECOND_MS * 1.5 ** (attempts - 1), 10 * MINUTE_MS);

/**
 * Sends one channel's due messages. Each is leased to one instance at a time, so it goes once.
 * Only an instance killed between a send and its record causes a repeat, which is better than a loss.
 */
export class Courier {
  /** The sending that is under way, if any. */
  round: Promise<void> | null = null;
  private wokenAgain = false;
  private interrupt = (): void => {};
  private stopped = false;

  constructor(
    private readonly channel: Channel<unknown>,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  wake(): void {
    if (this.stopped) return;
    this.wokenAgain = this.round !== null;
    this.interrupt();
    this.round ??= this.sendAllDue()
      .catch((error) =>
        logFailure(error, 'The outbox was not read', { channel: this.channel.name }),
      )
      .finally(() => {
        this.round = null;
        if (this.wokenAgain) this.wake();
      });
  }

  stop(): void {
    this.stopped = true;
  }

  private async sendAllDue(): Promise<void> {
    const { concurrency } = this.channel;
    const sending = new Set<Promise<void>>();
    try {
      while (!this.stopped) {
        for (const message of await this.claim(concurrency - sending.size)) {
          const send: Promise<void> = this.deliver(message)
            .catch((error) => logFailure(error, 'The result of a send was not recorded'))
            .finally(() => sending.delete(send));
          sending.add(send);
        }
        if (sending.size === 0) return;
        // Claim again once there is room for several. One slow send must not hold up new messages.
        do await Promise.race([...sending, new Promise<void>((wake) => (this.interrupt = wake))]);
        while (sending.size > concurrency / 2);
      }
    } finally {
      await Promise.all(sending);
    }
  }

  private claim(count: number): Promise<Claimed[]> {
    const now = this.clock.now();
    return this.database.manager.query(
      `WITH due AS MATERIALIZED (
         SELECT id FROM outbox WHERE channel = $1 AND due_at <= $2
         ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED
       ), claimed AS (
         UPDATE outbox SET due_at = $4, attempts = attempts + 1 WHERE id IN (SELECT id FROM due)
         RETURNING id, payload, not_after AS "notAfter", attempts
       ) SELECT * FROM claimed`,
      [this.channel.name, now, count, after(now, this.channel.leaseMs)],
    );
  }

  private async deliver(message: Claimed): Promise<void> {
    const leaseEnds = Date.now() + this.channel.leaseMs;
    const outcome = await this.attempt(message);
    // If the database is away, keep trying to record it: otherwise it would be sent again.
    for (;;) {
      try {
        return await this.record(message, outcome);
      } catch (error) {
        if (!isOutage(error) || this.stopped || Date.now() > leaseEnds) throw error;
        await sleep(SECOND_MS / 2);
      }
    }
  }

  private async attempt(message: Claimed): Promise<Outcome> {
    if (message.notAfter <= this.clock.now()) return { status: 'failed', failure: 'too_late' };
    return this.channel.send(message).catch((error: unknown) => {
      logFailure(error, 'A send failed unexpectedly', { channel: this.channel.name });
      return { status: 'retry', failure: 'error' };
    });
  }

  private async record({ id, attempts }: Claimed, outcome: Outcome): Promise<void> {
    const { manager } = this.database;
    if (outcome.status === 'sent') {
      await manager.delete(OutboxMessage, id);
    } else if (outcome.status === 'retry') {
      const dueAt = after(this.clock.now(), Math.max(outcome.afterMs ?? 0, backOffMs(attempts)));
      await manager.update(OutboxMessage, id, { dueAt, failure: outcome.failure });
    } else {
      const erased = { dueAt: null, payload: null, ownerId: null };
      await manager.update(OutboxMessage, id, { ...erased, failure: outcome.failure });
    }
  }
}
