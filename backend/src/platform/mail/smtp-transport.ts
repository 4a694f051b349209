import { createTransport } from 'nodemailer';
import { SECOND_MS } from '#common/time/durations.js';

export type SmtpTransport = ReturnType<typeof createTransport>;

/** The library's own time-outs run to ten minutes, far past the outbox's lease. */
export function smtpTransport(smtpUrl: string): SmtpTransport {
  const url = new URL(smtpUrl);
  const timeouts = {
    dnsTimeout: 10,
    connectionTimeout: 10,
    greetingTimeout: 10,
    socketTimeout: 20,
  };
  for (const [name, seconds] of Object.entries(timeouts)) {
    url.searchParams.set(name, String(seconds * SECOND_MS));
  }
  return createTransport(url.href);
}
