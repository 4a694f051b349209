import type { TopicName } from '#common/live/protocol.js';
import type { Viewer } from '../http/viewer.js';

/** A domain's one rule for who sees a row, and as what. Its functions are pure. */
export interface Topic<Row, Item> {
  name: TopicName;
  /** The one feed that this viewer reads; null if they may read none. */
  feedOf(viewer: Viewer): string | null;
  feedsShowing(row: Row): string[];
  present(row: Row, feed: string): Item;
  idOf(row: Row): string;
}

/** One write, as one feed sees it. Null is "not shown". */
export interface FeedChange<Item> {
  feed: string;
  id: string;
  before: Item | null;
  after: Item | null;
}

/** The row as this viewer may see it, or null. */
export function presentTo<Row, Item>(
  topic: Topic<Row, Item>,
  row: Row,
  viewer: Viewer,
): Item | null {
  const feed = topic.feedOf(viewer);
  return feed !== null && topic.feedsShowing(row).includes(feed) ? topic.present(row, feed) : null;
}

/** A feed on which the row looks the same afterwards hears nothing, and its counter stays. */
export function changesOf<Row, Item>(
  topic: Topic<Row, Item>,
  before: Row | null,
  after: Row | null,
): FeedChange<Item>[] {
  const row = after ?? before;
  if (row === null) return [];
  const views = (state: Row | null): Map<string, Item> =>
    new Map(
      state === null
        ? []
        : topic.feedsShowing(state).map((feed) => [feed, topic.present(state, feed)]),
    );
  const [was, is] = [views(before), views(after)];
  return [...new Set([...was.keys(), ...is.keys()])]
    .map((feed) => ({
      feed,
      id: topic.idOf(row),
      before: was.get(feed) ?? null,
      after: is.get(feed) ?? null,
    }))
    .filter((change) => JSON.stringify(change.before) !== JSON.stringify(change.after));
}
