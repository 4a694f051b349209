import * as z from 'zod/mini';

/** A path on this site, so that readers never contact the network itself. */
const relayed = z.string();

export const blueskySourceSchema = z.object({
  id: z.string(),
  label: z.string(),
  handle: z.string(),
});
export type BlueskySource = z.output<typeof blueskySourceSchema>;

/** A stretch of a post's text. Joined in order, the stretches are the whole text. */
const segmentSchema = z.object({ text: z.string(), href: z.nullable(z.string()) });
export type Segment = z.output<typeof segmentSchema>;

const CONTENT_WARNINGS = ['warning', 'adult', 'graphic'] as const;
export type ContentWarning = (typeof CONTENT_WARNINGS)[number];

const imageSchema = z.object({
  alt: z.string(),
  image: z.object({ ref: z.object({ $link: z.string() }), mimeType: z.string() }),
  thumb: relayed,
  fullsize: relayed,
});

const postContentSchema = z.object({
  /** The post's at:// address. */
  id: z.string(),
  cid: z.string(),
  /** The post on Bluesky's own site. */
  url: z.string(),
  username: z.string(),
  author: z.object({ displayName: z.string(), avatar: z.nullable(relayed), did: z.string() }),
  createdAt: z.string(),
  text: z.string(),
  segments: z.array(segmentSchema),
  images: z.array(imageSchema),
  links: z.nullable(
    z.object({
      uri: z.string(),
      title: z.string(),
      description: z.string(),
      thumb: z.nullable(relayed),
    }),
  ),
  video: z.nullable(z.object({ thumb: z.nullable(relayed), alt: z.string() })),
  /** Set when a label asks that the post be covered until the reader chooses to see it. */
  contentWarning: z.nullable(z.enum(CONTENT_WARNINGS)),
});
export type PostContent = z.output<typeof postContentSchema>;

const blueskyPostSchema = z.extend(postContentSchema, {
  replyCount: z.number(),
  repostCount: z.number(),
  likeCount: z.number(),
  /** The name of whoever shared this post by someone else. */
  repostedBy: z.nullable(z.string()),
  quote: z.nullable(postContentSchema),
  /** True when the source could not be read, and this is from its last good reply. */
  isFallback: z.boolean(),
});
export type BlueskyPost = z.output<typeof blueskyPostSchema>;

const instagramPostSchema = z.object({
  id: z.string(),
  /** A still for a video. Null when Instagram withholds the picture. */
  media_url: z.nullable(relayed),
  media_type: z.string(),
  username: z.string(),
  caption: z.string(),
  timestamp: z.string(),
  /** Null when the account hides it. */
  likes_count: z.nullable(z.number()),
  comments_count: z.nullable(z.number()),
  permalink: z.string(),
});
export type InstagramPost = z.output<typeof instagramPostSchema>;

export const blueskyFeedSchema = z.object({
  posts: z.array(blueskyPostSchema),
  fetchedAt: z.string(),
  isFallback: z.boolean(),
});
export type BlueskyFeed = z.output<typeof blueskyFeedSchema>;

export const instagramFeedSchema = z.object({
  posts: z.array(instagramPostSchema),
  fetchedAt: z.nullable(z.string()),
  isFallback: z.boolean(),
  setup_required: z.boolean(),
  setup_reason: z.optional(z.enum(['no_token', 'token_refused'])),
  message: z.optional(z.string()),
});
export type InstagramFeed = z.output<typeof instagramFeedSchema>;
