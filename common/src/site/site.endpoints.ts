import * as z from 'zod/mini';
import { defineEndpoints } from '../api/endpoint.js';

export const siteSchema = z.object({
  cityName: z.string(),
  centre: z.object({ lat: z.number(), lng: z.number() }),
  bounds: z.object({ west: z.number(), south: z.number(), east: z.number(), north: z.number() }),
  timeZone: z.string(),
  hotline: z.object({ name: z.string(), number: z.string() }),
  rightsLinks: z.object({ resources: z.string(), guide: z.string() }),
  mapProvider: z.enum(['maplibre', 'google']),
  /** Whether the site can send mail. When it cannot, no screen may say that it did. */
  sendsMail: z.boolean(),
  /** A demo's content is made up, and every screen says so. */
  demo: z.boolean(),
});
export type Site = z.output<typeof siteSchema>;

/** The server writes the site into the page as JSON under this id, to spare a request. */
export const SITE_ELEMENT_ID = 'site';

export const siteEndpoints = defineEndpoints({
  get: {
    method: 'GET',
    path: '/api/site',
    summary: 'The city, time zone, hotline and other public settings',
    access: 'anyone',
    reply: siteSchema,
  },
  openApi: {
    method: 'GET',
    path: '/api/openapi.json',
    summary: 'This API, as an OpenAPI document',
    access: 'anyone',
    reply: z.looseObject({ openapi: z.string() }),
  },
});
