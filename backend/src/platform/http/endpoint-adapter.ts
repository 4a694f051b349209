import { ExpressAdapter } from '@nestjs/platform-express';
import type { Request, Response } from 'express';
import * as z from 'zod/mini';
import type { Endpoint } from '#common/api/endpoint.js';
import { RawReply } from './raw-reply.js';

/** Leaves only the fields that the endpoint's reply schema names. */
export function stripReply(endpoint: Endpoint | undefined, body: unknown): unknown {
  if (!endpoint?.reply) throw new Error('An endpoint with no reply schema must return a RawReply');
  return z.parse(endpoint.reply, body);
}

/** Every controller's result leaves through here. */
export class EndpointAdapter extends ExpressAdapter {
  override reply(response: Response, body: unknown): void {
    const request: Request = response.req;
    if (body instanceof RawReply) body.writeTo(response);
    else response.json(stripReply(request.endpoint, body));
  }
}
