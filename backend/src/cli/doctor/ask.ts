export const PATIENCE_MS = 8000;

export interface Answer {
  /** 0 when nothing answered. */
  status: number;
  json: Record<string, unknown>;
  /** Finishes the sentence "The service …". It never quotes the address, which may hold a key. */
  outcome: string;
}

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'refused the connection',
  ENOTFOUND: 'has a name that does not resolve',
  EAI_AGAIN: 'has a name that does not resolve',
  TimeoutError: 'did not answer in time',
  ETIMEDOUT: 'did not answer in time',
};

/** Finishes the sentence "The service …". */
export function causeOf(error: unknown): string {
  const { cause, code, name } = error as NodeJS.ErrnoException;
  if (cause instanceof Error) return causeOf(cause);
  const key = typeof code === 'string' ? code : name;
  if (/CERT|SSL|TLS|SIGNATURE/.test(key)) return `has no certificate that can be trusted (${key})`;
  return CAUSES[key] ?? `could not be reached${key === 'Error' ? '' : ` (${key})`}`;
}

/** Follows no redirect, so only the address in the setting is ever contacted. */
export async function ask(url: string, init: RequestInit = {}): Promise<Answer> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, { ...init, redirect: 'manual', signal });
    const json = ((await response.json().catch(() => null)) ?? {}) as Answer['json'];
    return { status: response.status, json, outcome: `answered ${response.status}` };
  } catch (error) {
    return { status: 0, json: {}, outcome: causeOf(error) };
  }
}
