import type { Response } from 'express';

interface BytesOptions {
  type: string;
  /** `no-store` unless given. */
  cacheControl?: string;
  /** Makes it a download. */
  filename?: string;
  headers?: Record<string, string>;
}

/** What a controller returns when the reply is not JSON to be stripped by its schema. */
export class RawReply {
  constructor(readonly writeTo: (response: Response) => void) {}

  static bytes(body: Buffer | string, options: BytesOptions): RawReply {
    return new RawReply((response) => {
      if (options.filename) response.attachment(options.filename);
      if (options.cacheControl) response.setHeader('Cache-Control', options.cacheControl);
      response
        .set(options.headers ?? {})
        .type(options.type)
        .send(body);
    });
  }

  static redirect(url: string): RawReply {
    return new RawReply((response) => response.redirect(302, url));
  }
}
