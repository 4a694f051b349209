import * as z from 'zod/mini';
import type { PostContent } from '#common/social/social.schemas.js';
import type { Relay } from '../images/image-paths.js';
import { maybe, thoseFitting } from '../lenient.js';
import { webLink } from '../web-link.js';

const text = maybe(z.string());
const list = maybe(z.array(z.unknown()));

/** The fields of every kind of embed that we show. `$type` says which of them count. */
const embedSchema = z.object({
  $type: z.string(),
  images: list,
  items: list,
  external: maybe(z.object({ uri: z.string(), title: text, description: text, thumb: text })),
  thumbnail: text,
  alt: text,
  media: z.optional(z.unknown()),
  record: maybe(z.looseObject({ record: z.optional(z.unknown()) })),
});
type Embed = z.output<typeof embedSchema>;

const pictureSchema = z.object({ fullsize: z.string(), thumb: text, thumbnail: text, alt: text });

type Media = Pick<PostContent, 'images' | 'links' | 'video'>;
const NO_MEDIA: Media = { images: [], links: null, video: null };

const read = (view: unknown): Embed | undefined => z.safeParse(embedSchema, view).data;

function imagesOf(pictures: unknown[] | undefined, relay: Relay): Media['images'] {
  return thoseFitting(pictureSchema, pictures).flatMap((picture) => {
    const fullsize = relay(picture.fullsize);
    if (!fullsize) return [];
    // The address ends in the blob's id, and sometimes @ and a format.
    const [cid = '', format = 'jpeg'] = picture.fullsize.split('/').at(-1)?.split('@') ?? [];
    return {
      alt: picture.alt ?? '',
      image: { ref: { $link: cid }, mimeType: `image/${format}` },
      thumb: relay(picture.thumb ?? picture.thumbnail) ?? fullsize,
      fullsize,
    };
  });
}

function cardOf(external: Embed['external'], relay: Relay): Media['links'] {
  const uri = webLink(external?.uri);
  if (!external || !uri) return null;
  const { title = '', description = '', thumb } = external;
  return { uri, title, description, thumb: relay(thumb) };
}

export function mediaOf(view: unknown, relay: Relay): Media {
  const outer = read(view);
  const embed = outer?.$type === 'app.bsky.embed.recordWithMedia#view' ? read(outer.media) : outer;
  switch (embed?.$type) {
    case 'app.bsky.embed.images#view':
      return { ...NO_MEDIA, images: imagesOf(embed.images, relay) };
    case 'app.bsky.embed.gallery#view':
      return { ...NO_MEDIA, images: imagesOf(embed.items, relay) };
    case 'app.bsky.embed.external#view':
      return { ...NO_MEDIA, links: cardOf(embed.external, relay) };
    case 'app.bsky.embed.video#view':
      return { ...NO_MEDIA, video: { thumb: relay(embed.thumbnail), alt: embed.alt ?? '' } };
    default:
      return NO_MEDIA;
  }
}

/** The record that an embed quotes, if any. It may be a deleted post, or not a post at all. */
export function quotedIn(view: unknown): unknown {
  const embed = read(view);
  if (embed?.$type === 'app.bsky.embed.record#view') return embed.record;
  return embed?.$type === 'app.bsky.embed.recordWithMedia#view' ? embed.record?.record : undefined;
}
