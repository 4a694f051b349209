import * as z from 'zod/mini';
import type { Segment } from '#common/social/social.schemas.js';
import { maybe, thoseFitting } from '../lenient.js';
import { webLink } from '../web-link.js';

const BLUESKY_SITE = 'https://bsky.app';

const featureSchema = z.object({
  uri: maybe(z.string()),
  did: maybe(z.string()),
  tag: maybe(z.string()),
});
const facetSchema = z.object({
  index: z.object({ byteStart: z.int(), byteEnd: z.int() }),
  features: z.array(featureSchema),
});

const BARE_URL = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?'’”)\]…])/i;

export function profileLink(did: string): string {
  return `${BLUESKY_SITE}/profile/${encodeURIComponent(did).replaceAll('%3A', ':')}`;
}

function linkOf({ uri, did, tag }: z.output<typeof featureSchema>): string | null {
  if (did) return profileLink(did.toWellFormed());
  if (tag) return `${BLUESKY_SITE}/hashtag/${encodeURIComponent(tag.toWellFormed())}`;
  return webLink(uri);
}

/** Some apps post addresses with no facet. */
function withBareLinks(text: string): Segment[] {
  return text
    .split(BARE_URL)
    .map((part, index) => ({ text: part, href: index % 2 === 1 ? webLink(part) : null }))
    .filter((segment) => segment.text !== '');
}

/**
 * Cuts a post's text at its links, mentions and tags. Facets count UTF-8 bytes, not characters.
 * One that overlaps another, cuts a character or runs off the end is left as plain text.
 */
export function segmentsOf(text: string, facets: readonly unknown[] = []): Segment[] {
  const bytes = Buffer.from(text);
  const startsCharacter = (at: number): boolean =>
    at <= bytes.length && ((bytes[at] ?? 0) & 0xc0) !== 0x80;
  const inOrder = thoseFitting(facetSchema, facets).sort(
    (a, b) => a.index.byteStart - b.index.byteStart,
  );
  const segments: Segment[] = [];
  let done = 0;
  for (const { index, features } of inOrder) {
    const { byteStart: start, byteEnd: end } = index;
    const href = features.map(linkOf).find(Boolean);
    if (!href || start < done || end <= start || ![start, end].every(startsCharacter)) continue;
    segments.push(...withBareLinks(bytes.toString('utf8', done, start)));
    segments.push({ text: bytes.toString('utf8', start, end), href });
    done = end;
  }
  return [...segments, ...withBareLinks(bytes.toString('utf8', done))];
}
