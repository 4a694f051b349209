import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { RawReply } from './raw-reply.js';

/** A reply that is serialised and compressed once, to be sent many times. */
export async function prepareJson(
  body: unknown,
  headers: Record<string, string>,
): Promise<RawReply> {
  const plain = Buffer.from(JSON.stringify(body));
  const zipped = await promisify(gzip)(plain);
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
    const compress = sent['accept-encoding'] && response.req.acceptsEncodings('gzip');
    const bytes = compress ? zipped : plain;
    if (compress) response.setHeader('Content-Encoding', 'gzip');
    response.setHeader('Content-Length', bytes.length);
    response.writeHead(200, shared).end(bytes);
  });
}
