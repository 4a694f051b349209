import { Injectable } from '@nestjs/common';
import { generalErrors } from '#common/api/general.errors.js';
import { TOPICS, type Head, type Reset, type TopicName } from '#common/live/protocol.js';
import { ApiError } from '../http/api-error.js';
import { Authenticator } from '../http/viewer.js';
import { FeedCounters } from './feed-counters.js';
import { Feeds } from './feeds.js';
import type { LiveSocket } from './live-types.js';

/** Keeps each socket in the rooms that its viewer may read, and in no others. */
@Injectable()
export class Subscriptions {
  private readonly signedIn = new Set<LiveSocket>();

  constructor(
    private readonly authenticator: Authenticator,
    private readonly feeds: Feeds,
    private readonly counters: FeedCounters,
  ) {}

  async subscribe(socket: LiveSocket, topic: TopicName): Promise<Head> {
    const token: unknown = socket.handshake.auth.token;
    const viewer = typeof token === 'string' ? await this.authenticator.viewerOfToken(token) : null;
    const feed = this.feeds.feedOf(topic, viewer);
    this.unsubscribe(socket, topic);
    if (!feed) throw new ApiError(viewer ? generalErrors.forbidden : generalErrors.auth_required);
    if (socket.connected) {
      socket.data.subscriptions[topic] = { feed, viewer };
      if (viewer) this.signedIn.add(socket);
      await socket.join(feed);
    }
    // Read after joining: every later revision reaches the socket.
    return { feed, revision: await this.counters.current(feed) };
  }

  unsubscribe(socket: LiveSocket, topic: TopicName): void {
    const held = socket.data.subscriptions[topic];
    if (!held) return;
    delete socket.data.subscriptions[topic];
    void socket.leave(held.feed);
  }

  restart(socket: LiveSocket, feed: string): void {
    const topic = TOPICS.find((name) => socket.data.subscriptions[name]?.feed === feed);
    if (topic) this.reset(socket, { topic, reason: 'feed_restarted' });
  }

  forget(socket: LiveSocket): void {
    this.signedIn.delete(socket);
  }

  /** Resets every subscription on this instance whose session has ended or whose role differs. */
  async recheck(): Promise<void> {
    const held = [...this.signedIn].flatMap((socket) =>
      TOPICS.flatMap((topic) => {
        const member = socket.data.subscriptions[topic]?.viewer;
        return member ? [{ socket, topic, member }] : [];
      }),
    );
    if (held.length === 0) return;
    const sessionIds = [...new Set(held.map(({ member }) => member.sessionId))];
    const standing = await this.authenticator.membersOfSessions(sessionIds);
    for (const { socket, topic, member } of held) {
      const now = standing.get(member.sessionId);
      const renewed = socket.data.subscriptions[topic]?.viewer !== member;
      if (renewed || now?.role === member.role) continue;
      this.reset(socket, { topic, reason: now ? 'role_changed' : 'signed_out' });
    }
  }

  private reset(socket: LiveSocket, message: Reset): void {
    this.unsubscribe(socket, message.topic);
    socket.emit('reset', message);
  }
}
