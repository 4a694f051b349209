import type { FeedView } from '#common/live/feed-follower.js';
import { readStored, writeStored } from '../state/storage';
import type { LiveTopic } from './live-topic';

type Kept<Item> = Pick<FeedView<Item>, 'items' | 'asOf'>;

const keyOf = ({ topic }: LiveTopic<unknown>): string => `lastPublic:${topic}`;

export function keepPublicPart<Item>(topic: LiveTopic<Item>, { items, asOf }: Kept<Item>): void {
  if (!topic.publicPart || !items) return;
  writeStored(keyOf(topic), JSON.stringify({ items: topic.publicPart(items), asOf }));
}

export function readPublicPart<Item>(topic: LiveTopic<Item>): Kept<Item> | null {
  try {
    const kept = JSON.parse(readStored(keyOf(topic)) ?? 'null') as Kept<Item> | null;
    return Array.isArray(kept?.items) && kept.asOf ? kept : null;
  } catch {
    return null;
  }
}
