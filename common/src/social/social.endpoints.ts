import * as z from 'zod/mini';
import { defineEndpoints } from '../api/endpoint.js';
import { MAX_BLUESKY_POSTS } from './social.constants.js';
import { blueskyFeedSchema, blueskySourceSchema, instagramFeedSchema } from './social.schemas.js';

const name = z.string().check(z.maxLength(100));
const postCount = z.coerce
  .number<number | string>()
  .check(z.multipleOf(1), z.gte(1), z.lte(MAX_BLUESKY_POSTS));

export const socialEndpoints = defineEndpoints({
  sources: {
    method: 'GET',
    path: '/api/social/sources',
    summary: 'The Bluesky accounts that this site follows. The first is the default',
    access: 'anyone',
    reply: z.object({ sources: z.array(blueskySourceSchema) }),
  },
  bluesky: {
    method: 'GET',
    path: '/api/bluesky-feed',
    summary: "One source's latest posts (25 by default), or its last good ones when it fails",
    access: 'anyone',
    query: z.object({ type: z.optional(name), limit: z.optional(postCount) }),
    reply: blueskyFeedSchema,
  },
  instagram: {
    method: 'GET',
    path: '/api/instagram-feed',
    summary: "The latest 12 posts of the site's Instagram account",
    access: 'anyone',
    reply: instagramFeedSchema,
  },
  image: {
    method: 'GET',
    path: '/api/social/images/:feed/:id',
    summary: 'A picture from one of those posts, relayed so that the network never sees the reader',
    access: 'anyone',
    params: z.object({ feed: name, id: name }),
    produces: 'image/*',
  },
});
