import { Injectable } from '@nestjs/common';
import * as z from 'zod/mini';
import { SocialSettings } from '../social.settings.js';
import { requestJson, SourceFailure } from '../source-request.js';

/** The token is dead, or lacks a permission. Only the site's host can mend that. */
export class TokenRefused extends SourceFailure {}

const errorSchema = z.object({ error: z.object({ code: z.number() }) });

const blamesToken = (code: number): boolean =>
  code === 190 || code === 10 || (code >= 200 && code <= 299);

@Injectable()
export class GraphApi {
  constructor(private readonly settings: SocialSettings) {}

  /** Of an error only the code is kept, because its message can quote the token. */
  async get(path: string, query: Record<string, string>): Promise<unknown> {
    const address = { base: this.settings.INSTAGRAM_URL, path, query };
    const { status, json } = await requestJson(address, this.settings.SOCIAL_TIMEOUT_MS);
    const code = z.safeParse(errorSchema, json).data?.error.code;
    if (code === undefined && status === 200) return json;
    const message = `Instagram answered with status ${status}, error ${code ?? 'unknown'}`;
    throw code !== undefined && blamesToken(code)
      ? new TokenRefused(message)
      : new SourceFailure(message);
  }
}
