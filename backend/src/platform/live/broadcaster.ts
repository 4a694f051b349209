import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Change } from '#common/live/protocol.js';
import type { LiveServer } from './live-types.js';

const GATHER_MS = 50;

/**
 * A message costs one write for each socket, whatever it holds. So a lone change goes at once,
 * and those that follow close behind it go together.
 */
@Injectable()
export class Broadcaster implements OnModuleDestroy {
  private server?: LiveServer;
  private readonly gathering = new Map<string, Change[]>();

  attach(server: LiveServer): void {
    this.server = server;
  }

  send(feed: string, changes: Change[]): void {
    const waiting = this.gathering.get(feed);
    if (waiting) {
      waiting.push(...changes);
      return;
    }
    this.emit(feed, changes);
    this.gathering.set(feed, []);
    setTimeout(() => {
      const gathered = this.gathering.get(feed) ?? [];
      this.gathering.delete(feed);
      if (gathered.length > 0) this.send(feed, gathered);
    }, GATHER_MS).unref();
  }

  onModuleDestroy(): void {
    for (const [feed, changes] of this.gathering) if (changes.length > 0) this.emit(feed, changes);
    this.gathering.clear();
  }

  /** A command has no sockets: the serving instances find its writes by their head check. */
  private emit(feed: string, changes: Change[]): void {
    changes.sort((a, b) => a.revision - b.revision);
    this.server?.to(feed).emit('changes', { feed, changes });
  }
}
