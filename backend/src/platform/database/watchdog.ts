import pg from 'pg';
import { SECOND_MS } from '#common/time/durations.js';

/** How long a new connection may take. */
export const CONNECT_MS = 5 * SECOND_MS;
/** After this wait for a statement, the server is asked whether it is still there. */
const SUSPICION_MS = 2 * SECOND_MS;
/** Only this connection may be dead, as after a failover. */
const LONGEST_STATEMENT_MS = 30 * SECOND_MS;

/**
 * A frozen server refuses nothing, so its connections must be cut from this end. The driver's
 * `query_timeout` will not do: it returns the connection to the pool with its transaction open,
 * and the next caller then commits half of someone else's write.
 */
export class Watchdog {
  private probe?: Promise<boolean>;

  constructor(private readonly url: string) {}

  watch(client: pg.Client): void {
    const query = client.query.bind(client) as (...parts: unknown[]) => unknown;
    Object.assign(client, { query: (...parts: unknown[]) => this.wait(client, query(...parts)) });
  }

  private async wait(client: pg.Client, result: unknown): Promise<unknown> {
    const deadline = performance.now() + LONGEST_STATEMENT_MS;
    let waiting = true;
    const timer = setTimeout(async () => {
      const worthWaiting = performance.now() < deadline && (await this.serverAnswers());
      if (!waiting) return;
      if (worthWaiting) timer.refresh();
      else client.connection.stream.destroy();
    }, SUSPICION_MS);
    try {
      return await result;
    } finally {
      waiting = false;
      clearTimeout(timer);
    }
  }

  private serverAnswers(): Promise<boolean> {
    return (this.probe ??= this.ask().finally(() => (this.probe = undefined)));
  }

  /** On a connection of its own, since a slow statement is no reason to suspect the server. */
  private async ask(): Promise<boolean> {
    const client = new pg.Client({
      connectionString: this.url,
      connectionTimeoutMillis: CONNECT_MS,
      query_timeout: CONNECT_MS,
    }).on('error', () => {});
    try {
      await client.connect();
      await client.query('SELECT 1');
      return true;
    } catch (error) {
      // "Too many connections" is an answer too.
      return error instanceof pg.DatabaseError;
    } finally {
      void client.end();
    }
  }
}
