import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { RawReply } from './raw-reply.js';

/** Below this, gzipped, Brotli saves too little to be worth a second copy. */
const BROTLI_FROM_BYTES = 32 * 1024;
/** Higher qualities take seconds, and the first reader after each change waits for this. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

async function compressed(plain: Buffer): Promise<Map<string, Buffer>> {
  const zipped = await promisify(gzip)(plain);
  const copies = new Map<string, Buffer>();
  if (zipped.length >= BROTLI_FROM_BYTES)
    copies.set('br', await promisify(brotliCompress)(plain, BROTLI));
  return copies.set('gzip', zipped);
}

/** A reply that is serialised and compressed once, to be sent many times. */
export async function prepareJson(
  body: unknown,
  headers: Record<string, string>,
): Promise<RawReply> {
  const plain = Buffer.from(JSON.stringify(body));
  const copies = await compressed(plain);
  const etag = `W/"${createHash('sha1').update(plain).update(JSON.stringify(headers)).digest('base64url')}"`;
  const shared = { ...headers, ETag: etag, Vary: 'Accept-Encoding, Authorization' };

  return new RawReply((response) => {
    const sent = response.req.headers;
    // A visitor's browser may keep a copy, if it asks before each use. A member's keeps none.
    if (!sent.authorization) response.setHeader('Cache-Control', 'private, no-cache');
    if (sent['if-none-match'] === etag) {
      response.writeHead(304, shared).end();
      return;
    }
    // Our order, not the caller's: browsers list gzip first.
    const encoding =
      sent['accept-encoding'] &&
      [...copies.keys()].find((name) => response.req.acceptsEncodings(name));
    const bytes = (encoding && copies.get(encoding)) || plain;
    if (encoding) response.setHeader('Content-Encoding', encoding);
    response.setHeader('Content-Length', bytes.length);
    response.writeHead(200, shared).end(bytes);
  });
}
