import { useSearchParams } from 'react-router-dom';
import { EVENT_CATEGORIES, type EventCategory } from '#common/events/event.constants.js';
import { isMonth } from './months';

export interface Filters {
  category: EventCategory | undefined;
  /** Set in the month view only. */
  month: string | undefined;
  day: string | undefined;
  /** The event that a link names. */
  id: string | undefined;
}

export type FilterChange = Partial<Record<keyof Filters, string | undefined>>;

export function useFilters(): [Filters, (change: FilterChange) => void] {
  const [query, setQuery] = useSearchParams();
  const typedMonth = query.get('month') ?? '';
  const month = isMonth(typedMonth) ? typedMonth : undefined;
  const day = query.get('day') ?? '';
  const filters: Filters = {
    category: EVENT_CATEGORIES.find((category) => category === query.get('category')),
    month,
    day: month && day.startsWith(`${month}-`) ? day : undefined,
    id: query.get('id') ?? undefined,
  };
  function change(changes: FilterChange): void {
    const kept = Object.entries({ ...filters, ...changes }).filter(
      (entry): entry is [string, string] => !!entry[1],
    );
    setQuery(kept, { replace: true });
  }
  return [filters, change];
}
