import type { ErrorReply } from '../api/errors.js';
import { FEED_WAITS_MS, retryWaitMs, Timers, type Timing } from './feed-timing.js';
import type { Changes, Head, ServerEvents, TopicMessage, TopicName } from './protocol.js';

interface SocketEvents extends ServerEvents {
  connect: () => void;
  disconnect: () => void;
}

/** The part of a Socket.IO client that a subscription needs. */
export interface LiveSocket {
  readonly connected: boolean;
  on(event: keyof SocketEvents, listener: (message: unknown) => void): unknown;
  off(event: keyof SocketEvents, listener: (message: unknown) => void): unknown;
  emit(
    event: 'subscribe' | 'unsubscribe',
    message: TopicMessage,
    acknowledge?: (reply: Head | ErrorReply) => void,
  ): unknown;
}

export interface SubscriptionListener {
  joined(head: Head): void;
  /** The server can no longer be relied on to send every change. */
  lost(): void;
  changes(message: Changes): void;
  head(message: Head): void;
  reset(): void;
  /** The socket claims to be open, but nothing comes back. */
  unanswered(): void;
}

/** Keeps a socket in one topic's room, through reconnects, resets and refusals. */
export class FeedSubscription {
  /** The feed whose room the socket is in, while the server vouches for it. */
  feed: string | null = null;
  private attempt = 0;
  private failures = 0;
  /** The room is joined before the acknowledgement names it, so messages can come first. */
  private held: (() => void)[] | null = null;
  private readonly timers: Timers<'retry' | 'acknowledgement'>;

  private readonly handlers: SocketEvents = {
    connect: () => this.join(),
    disconnect: () => this.lose(),
    status: ({ current }) => (current ? this.join() : this.retry()),
    changes: (message) => this.deliver(message.feed, () => this.listener.changes(message)),
    head: (message) => this.deliver(message.feed, () => this.listener.head(message)),
    reset: ({ topic }) => {
      if (topic !== this.topic) return;
      this.feed = null;
      this.listener.reset();
      this.join();
    },
  };

  constructor(
    private readonly socket: LiveSocket,
    private readonly topic: TopicName,
    private readonly listener: SubscriptionListener,
    timing: Timing,
  ) {
    this.timers = new Timers(timing);
  }

  start(): void {
    this.eachHandler('on');
    this.join();
  }

  stop(): void {
    this.eachHandler('off');
    this.abandonAttempt();
    if (this.socket.connected) this.socket.emit('unsubscribe', { topic: this.topic });
  }

  /** Subscribes now. In a room already, this asks for its head and proves the socket alive. */
  join(): void {
    if (!this.socket.connected) return;
    const attempt = this.abandonAttempt();
    const held: (() => void)[] = (this.held = []);
    this.timers.start('acknowledgement', FEED_WAITS_MS.acknowledgement, () => {
      this.retry();
      this.listener.unanswered();
    });
    this.socket.emit('subscribe', { topic: this.topic }, (reply) => {
      if (attempt !== this.attempt) return;
      if ('error' in reply) return this.retry();
      this.abandonAttempt();
      this.feed = reply.feed;
      this.listener.joined(reply);
      for (const deliver of held) deliver();
    });
  }

  /** Gives up the room, and subscribes again after a wait that grows until `settle`. */
  retry(): void {
    this.lose();
    this.timers.start('retry', retryWaitMs(this.failures++), () => this.join());
  }

  settle(): void {
    this.failures = 0;
  }

  private lose(): void {
    this.abandonAttempt();
    this.feed = null;
    this.listener.lost();
  }

  private abandonAttempt(): number {
    this.timers.cancelAll();
    this.held = null;
    return ++this.attempt;
  }

  private deliver(feed: string, pass: () => void): void {
    if (feed === this.feed) pass();
    else this.held?.push(() => this.deliver(feed, pass));
  }

  private eachHandler(method: 'on' | 'off'): void {
    for (const event of Object.keys(this.handlers) as (keyof SocketEvents)[]) {
      this.socket[method](event, this.handlers[event] as (message: unknown) => void);
    }
  }
}
