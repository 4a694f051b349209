import { useEffect, useEffectEvent, useRef } from 'react';
import type { Live } from './use-live';

/** Tells of items that were not there before. What a feed holds when it first loads is not news. */
export function useArrivals<Item extends { id: string }>(
  { items, feed }: Pick<Live<Item>, 'items' | 'feed'>,
  onArrive: (arrived: Item[]) => void,
): void {
  const known = useRef<{ feed: string | null; ids: Set<string> } | null>(null);
  const tell = useEffectEvent(onArrive);

  useEffect(() => {
    const before = known.current;
    known.current = items && { feed, ids: new Set(items.map((item) => item.id)) };
    if (!items || before?.feed !== feed) return;
    const arrived = items.filter((item) => !before.ids.has(item.id));
    if (arrived.length > 0) tell(arrived);
  }, [items, feed]);
}
