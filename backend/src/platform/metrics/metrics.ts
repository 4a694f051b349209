import { Injectable } from '@nestjs/common';
import { Gauge, Registry } from 'prom-client';

export const METRIC_PREFIX = 'porchlight_';

/** Totals only. A label's value comes from the code, never from a request or a row. */
@Injectable()
export class Metrics {
  readonly registry = new Registry();

  /** Read at each scrape. One that cannot be read is NaN, so that an outage hides no other. */
  gauge(name: string, help: string, read: () => Promise<number> | number): void {
    new Gauge({
      name: METRIC_PREFIX + name,
      help,
      registers: [this.registry],
      async collect(): Promise<void> {
        try {
          this.set(await read());
        } catch {
          this.set(NaN);
        }
      },
    });
  }
}
