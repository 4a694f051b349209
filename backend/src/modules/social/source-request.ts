/** Its message goes to the log, so it never holds an address: Instagram's carry the token. */
export class SourceFailure extends Error {}

export interface SourceReply {
  status: number;
  location: string | null;
  body: Buffer;
}

const MAX_JSON_BYTES = 5 * 1024 * 1024;

async function bodyOf(response: Response, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Counted as it arrives, since Content-Length may be absent or describe a compressed body.
  for await (const chunk of response.body ?? []) {
    size += (chunk as Uint8Array).length;
    if (size > maxBytes) throw new SourceFailure('the reply is too large');
    chunks.push(chunk as Uint8Array);
  }
  return Buffer.concat(chunks);
}

/** One GET that says nothing of any reader, and follows no redirect. */
export async function requestSource(
  url: URL,
  maxBytes: number,
  signal: AbortSignal,
): Promise<SourceReply> {
  try {
    const headers = { 'user-agent': 'Porchlight' };
    const response = await fetch(url, { headers, redirect: 'manual', signal });
    const body = await bodyOf(response, maxBytes);
    return { status: response.status, location: response.headers.get('location'), body };
  } catch (error) {
    if (error instanceof SourceFailure) throw error;
    throw new SourceFailure(signal.aborted ? 'it timed out' : 'it could not be reached');
  }
}

export async function requestJson(
  address: { base: string; path: string; query: Record<string, string> },
  timeoutMs: number,
): Promise<{ status: number; json: unknown }> {
  const url = new URL(address.base.replace(/\/+$/, '') + address.path);
  url.search = new URLSearchParams(address.query).toString();
  const { status, body } = await requestSource(url, MAX_JSON_BYTES, AbortSignal.timeout(timeoutMs));
  try {
    return { status, json: JSON.parse(body.toString()) };
  } catch {
    throw new SourceFailure(`the reply is not JSON (status ${status})`);
  }
}
