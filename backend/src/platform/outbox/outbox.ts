import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { IsNull, LessThanOrEqual, type EntityManager } from 'typeorm';
import { after, DAY_MS, HOUR_MS, SECOND_MS } from '#common/time/durations.js';
import { Clock } from '../clock/clock.js';
import { afterCommit, Database } from '../database/database.js';
import { JobRunner } from '../jobs/job-runner.js';
import { Job } from '../jobs/job.js';
import type { Channel } from './channel.js';
import { Courier } from './courier.js';
import { OutboxMessage } from './outbox-message.entity.js';

export type NewMessage = Pick<OutboxMessage, 'channel' | 'kind' | 'ownerId' | 'notAfter'> & {
  payload: object;
};

export type MessageStatus = Omit<OutboxMessage, 'payload' | 'ownerId'>;

const FAILURES_KEPT_MS = 7 * DAY_MS;

/** Messages are written in the transaction of their cause, and sent once it has committed. */
@Injectable()
export class Outbox implements OnModuleDestroy {
  private readonly couriers: Courier[] = [];

  constructor(
    private readonly database: Database,
    private readonly jobs: JobRunner,
    private readonly clock: Clock,
  ) {}

  open<Payload>(channel: Channel<Payload>): void {
    this.couriers.push(new Courier(channel as Channel<unknown>, this.database, this.clock));
  }

  async add(manager: EntityManager, messages: NewMessage[]): Promise<void> {
    if (messages.length === 0) return;
    // One parameter for any number of rows: a query builder would stall the event loop on thousands.
    await manager.query(
      `INSERT INTO outbox (id, channel, kind, owner_id, payload, not_after, created_at, due_at, attempts)
       SELECT gen_random_uuid(), channel, kind, "ownerId", payload, "notAfter", $2, $2, 0
       FROM jsonb_to_recordset($1)
         AS (channel text, kind text, "ownerId" uuid, payload jsonb, "notAfter" timestamptz)`,
      [JSON.stringify(messages), this.clock.now()],
    );
    afterCommit(manager, () => this.jobs.nudge('outbox'));
  }

  /** Removes a message as part of the work that it asked for. False if it was gone already. */
  async take(manager: EntityManager, id: string): Promise<boolean> {
    return (await manager.delete(OutboxMessage, id)).affected === 1;
  }

  async dropOwnedBy(manager: EntityManager, ownerId: string): Promise<void> {
    await manager.delete(OutboxMessage, { ownerId });
  }

  /** What is waiting or has failed, without its contents or recipient. */
  statuses(channel: string): Promise<MessageStatus[]> {
    return this.database.manager.find(OutboxMessage, {
      select: {
        id: true,
        channel: true,
        kind: true,
        createdAt: true,
        notAfter: true,
        dueAt: true,
        attempts: true,
        failure: true,
      },
      where: { channel },
      order: { createdAt: 'DESC' },
    });
  }

  /** Does not wait, so that a slow mail server never holds up a push. */
  @Job({ name: 'outbox', everyMs: 2 * SECOND_MS })
  async dispatch(): Promise<void> {
    for (const courier of this.couriers) courier.wake();
  }

  /** Resolves when this instance has nothing more that it can send now. */
  async idle(): Promise<void> {
    // One channel's work can give another more to do.
    while (this.couriers.some((courier) => courier.round !== null)) {
      await Promise.all(this.couriers.flatMap((courier) => courier.round ?? []));
    }
  }

  @Job({ name: 'outbox-retention', everyMs: HOUR_MS })
  async eraseOld(): Promise<void> {
    const { manager } = this.database;
    const now = this.clock.now();
    // Also reaches a channel that is no longer configured.
    await manager
      .createQueryBuilder()
      .update(OutboxMessage)
      .set({ dueAt: null, payload: null, ownerId: null })
      .where('due_at IS NOT NULL AND not_after <= :now', { now })
      .execute();
    const createdAt = LessThanOrEqual(after(now, -FAILURES_KEPT_MS));
    await manager.delete(OutboxMessage, { dueAt: IsNull(), createdAt });
  }

  async onModuleDestroy(): Promise<void> {
    for (const courier of this.couriers) courier.stop();
    await this.idle();
  }
}
