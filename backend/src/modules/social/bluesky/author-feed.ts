import * as z from 'zod/mini';
import type { BlueskyPost, PostContent } from '#common/social/social.schemas.js';
import type { Relay } from '../images/image-paths.js';
import { isoInstant, maybe, thoseFitting } from '../lenient.js';
import { SourceFailure } from '../source-request.js';
import { mediaOf, quotedIn } from './embeds.js';
import { profileLink, segmentsOf } from './facets.js';
import { contentWarningOf, isHidden, labelsSchema } from './labels.js';

const text = maybe(z.string());
const count = maybe(z.number());

const authorSchema = z.object({
  did: z.string(),
  handle: z.string(),
  displayName: text,
  avatar: text,
  labels: labelsSchema,
});
const recordSchema = z.object({
  text: z.string(),
  createdAt: text,
  facets: maybe(z.array(z.unknown())),
});
const identity = {
  uri: z.string(),
  cid: z.string(),
  author: authorSchema,
  labels: labelsSchema,
  indexedAt: text,
};
const postSchema = z.object({
  ...identity,
  record: recordSchema,
  embed: z.optional(z.unknown()),
  replyCount: count,
  repostCount: count,
  likeCount: count,
});
const quotedSchema = z.object({
  ...identity,
  value: recordSchema,
  embeds: maybe(z.array(z.unknown())),
});
const itemSchema = z.object({
  post: postSchema,
  reason: maybe(z.object({ $type: z.string(), by: maybe(authorSchema) })),
});
const replySchema = z.object({ feed: z.array(z.unknown()) });

const REPOST = 'app.bsky.feed.defs#reasonRepost';

const nameOf = (author: z.output<typeof authorSchema>): string =>
  author.displayName?.trim() || author.handle;

function contentOf(post: z.output<typeof postSchema>, relay: Relay): PostContent | null {
  const { author, record } = post;
  const createdAt = isoInstant(record.createdAt) ?? isoInstant(post.indexedAt);
  if (!createdAt || isHidden(post, author)) return null;
  const key = encodeURIComponent(post.uri.toWellFormed().split('/').at(-1) ?? '');
  return {
    id: post.uri,
    cid: post.cid,
    url: `${profileLink(author.did.toWellFormed())}/post/${key}`,
    username: author.handle,
    author: {
      displayName: nameOf(author),
      avatar: contentWarningOf(author) ? null : relay(author.avatar),
      did: author.did,
    },
    createdAt,
    text: record.text,
    segments: segmentsOf(record.text, record.facets),
    ...mediaOf(post.embed, relay),
    contentWarning: contentWarningOf(post, author),
  };
}

function quoteOf(embed: unknown, relay: Relay): PostContent | null {
  const quoted = z.safeParse(quotedSchema, quotedIn(embed)).data;
  if (!quoted) return null;
  return contentOf({ ...quoted, record: quoted.value, embed: quoted.embeds?.[0] }, relay);
}

/** The posts that may be shown to the public, from a reply of app.bsky.feed.getAuthorFeed. */
export function readAuthorFeed(reply: unknown, account: string, relay: Relay): BlueskyPost[] {
  const feed = z.safeParse(replySchema, reply).data?.feed;
  const items = thoseFitting(itemSchema, feed);
  if (!feed || (feed.length > 0 && items.length === 0)) {
    throw new SourceFailure('the reply is not a feed');
  }
  const posts = new Map<string, BlueskyPost>();
  for (const { post, reason } of items) {
    const isRepost = reason?.$type === REPOST;
    // An account that reposts itself lists the post twice.
    if (posts.has(post.uri) || isHidden(reason?.by ?? {})) continue;
    const content = contentOf(post, relay);
    if (!content) continue;
    posts.set(post.uri, {
      ...content,
      replyCount: post.replyCount ?? 0,
      repostCount: post.repostCount ?? 0,
      likeCount: post.likeCount ?? 0,
      repostedBy: isRepost ? (reason.by ? nameOf(reason.by) : account) : null,
      quote: quoteOf(post.embed, relay),
      isFallback: false,
    });
  }
  return [...posts.values()];
}
