export interface Delivery<Payload> {
  id: string;
  payload: Payload;
  notAfter: Date;
}

export type Outcome =
  | { status: 'sent' }
  | { status: 'retry'; failure: string; afterMs?: number }
  | { status: 'failed'; failure: string };

/** One way of sending what is in the outbox: mail, or push. */
export interface Channel<Payload> {
  name: string;
  /** How many an instance sends at once. */
  concurrency: number;
  /** How long before another instance may take over. Longer than `send` can ever take. */
  leaseMs: number;
  send(delivery: Delivery<Payload>): Promise<Outcome>;
}
