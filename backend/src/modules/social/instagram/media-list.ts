import * as z from 'zod/mini';
import { MAX_INSTAGRAM_POSTS } from '#common/social/social.constants.js';
import type { InstagramPost } from '#common/social/social.schemas.js';
import type { Relay } from '../images/image-paths.js';
import { isoInstant, maybe, thoseFitting } from '../lenient.js';
import { SourceFailure } from '../source-request.js';
import { webLink } from '../web-link.js';

const text = maybe(z.string());

const mediaSchema = z.object({
  id: z.string(),
  caption: text,
  media_type: z.string(),
  media_url: text,
  thumbnail_url: text,
  permalink: z.string(),
  timestamp: z.string(),
  username: text,
  like_count: maybe(z.number()),
  comments_count: maybe(z.number()),
});

export const MEDIA_FIELDS = Object.keys(mediaSchema.shape).join(',');

// `paging` is never read: its links carry the token.
const replySchema = z.object({ data: z.array(z.unknown()) });

export function readMediaList(reply: unknown, relay: Relay): InstagramPost[] {
  const data = z.safeParse(replySchema, reply).data?.data;
  const list = thoseFitting(mediaSchema, data);
  if (!data || (data.length > 0 && list.length === 0)) {
    throw new SourceFailure('the reply is not a list of posts');
  }
  return list.slice(0, MAX_INSTAGRAM_POSTS).flatMap((media) => {
    const [permalink, timestamp] = [webLink(media.permalink), isoInstant(media.timestamp)];
    if (!permalink || !timestamp) return [];
    return {
      id: media.id,
      media_url: relay(media.media_type === 'VIDEO' ? media.thumbnail_url : media.media_url),
      media_type: media.media_type,
      username: media.username ?? '',
      caption: media.caption ?? '',
      timestamp,
      likes_count: media.like_count ?? null,
      comments_count: media.comments_count ?? null,
      permalink,
    };
  });
}
