import { io } from 'socket.io-client';
import { until } from './until.js';

/** A socket that records everything it is sent. */
export class Listener {
  readonly socket;
  readonly events = [];

  constructor(url: string, token?: string) {
    this.socket = io(url, { transports: ['websocket'], auth: { token }, forceNew: true });
    this.socket.onAny((name, message) => this.events.push({ name, ...message }));
  }

  subscribe(topic: string) {
    return this.socket.timeout(20_000).emitWithAck('subscribe', { topic });
  }

  /** Every change so far, each with its feed. */
  get changes() {
    return this.events
      .filter(({ name }) => name === 'changes')
      .flatMap(({ feed, changes }) => changes.map((change) => ({ feed, ...change })));
  }

  waitForChange(matches) {
    return until(() => this.changes.find(matches));
  }

  waitForEvent(name: string, matches = (event) => Boolean(event)) {
    return until(() => this.events.find((event) => event.name === name && matches(event)));
  }

  close() {
    this.socket.close();
  }
}
