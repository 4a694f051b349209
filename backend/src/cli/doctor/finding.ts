/** `failed` stops something that the host has set up; `warning` leaves the site working. */
export type Level = 'ok' | 'off' | 'warning' | 'failed';

export interface Finding {
  level: Level;
  text: string;
  mend?: string;
}

export interface Check {
  subject: string;
  /** Contacts a service that is not the host's own, so --offline leaves it out. */
  isOutside?: boolean;
  run: () => Promise<Finding[]> | Finding[];
}

export const ok = (text: string): Finding => ({ level: 'ok', text });
/** Something optional that is not set up. */
export const off = (text: string, mend?: string): Finding => ({ level: 'off', text, mend });
export const warning = (text: string, mend: string): Finding => ({ level: 'warning', text, mend });
export const failed = (text: string, mend: string): Finding => ({ level: 'failed', text, mend });
