import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Change, Changes } from '#common/live/protocol.js';
import type { LiveServer } from './live-types.js';
import { RedisLink } from './redis-link.js';
import { RoomWriter } from './room-writer.js';

/** A surge is over when no change has come for this long. */
const QUIET_MS = 50;
const LONGEST_WAIT_MS = 400;

interface Gathering {
  changes: Change[];
  since: number;
  timer: NodeJS.Timeout;
}

/**
 * A message costs one write for each socket, whatever it holds. So a lone change goes at once,
 * and those that follow close behind it go together.
 */
@Injectable()
export class Broadcaster implements OnModuleDestroy {
  private server?: LiveServer;
  private readonly gathering = new Map<string, Gathering>();

  constructor(
    private readonly writer: RoomWriter,
    private readonly redis: RedisLink,
  ) {}

  attach(server: LiveServer): void {
    this.server = server;
  }

  send(feed: string, changes: Change[]): void {
    const open = this.gathering.get(feed);
    if (open) {
      open.changes.push(...changes);
      if (performance.now() - open.since < LONGEST_WAIT_MS - QUIET_MS) open.timer.refresh();
      return;
    }
    this.emit({ feed, changes });
    const timer = setTimeout(() => this.flush(feed), QUIET_MS).unref();
    this.gathering.set(feed, { changes: [], since: performance.now(), timer });
  }

  onModuleDestroy(): void {
    for (const feed of [...this.gathering.keys()]) this.flush(feed);
  }

  private flush(feed: string): void {
    const changes = this.gathering.get(feed)?.changes ?? [];
    this.gathering.delete(feed);
    if (changes.length > 0)
      this.send(
        feed,
        changes.sort((a, b) => a.revision - b.revision),
      );
  }

  /** A command has no sockets: the serving instances find its writes by their head check. */
  private emit(message: Changes): void {
    // The other instances first, so that they write while this one does.
    if (this.redis.state() === 'up') this.server?.serverSideEmit('changes', message);
    this.writer.write('changes', message);
  }
}
