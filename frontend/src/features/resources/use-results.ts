import { useMemo } from 'react';
import { metresBetween, type Point } from '#common/geo/geo.js';
import { isOpen, type Moment } from '#common/resources/hours/open-status.js';
import type { Category, Resource } from '#common/resources/resource.schemas.js';
import { useSearch } from '../../shared/resources/use-search';
import { pinOf } from './contact-links';
import type { Filters } from './use-filters';

export interface Results {
  shown: readonly Resource[];
  /** How many were left out of 'Open now' only because their hours cannot be read. */
  unknownHours: number;
}

export function metresTo(resource: Resource, from: Point | null): number | null {
  const pin = from && pinOf(resource);
  return pin && metresBetween(from, pin);
}

function nearestFirst(resources: readonly Resource[], from: Point): Resource[] {
  return resources
    .map((resource) => ({ resource, metres: metresTo(resource, from) ?? Number.MAX_VALUE }))
    .sort((a, b) => a.metres - b.metres)
    .map(({ resource }) => resource);
}

function withKnownHoursFirst(resources: readonly Resource[]): Resource[] {
  return [...resources].sort((a, b) => Number(!a.open_periods) - Number(!b.open_periods));
}

/** Everything is worked out here, so neither a search nor a position is sent anywhere. */
export function useResults(
  resources: readonly Resource[],
  categories: readonly Category[],
  { q, category, area, open, spanish, undocumented }: Filters,
  moment: Moment,
  from: Point | null,
): Results {
  const ordered = useMemo(() => withKnownHoursFirst(resources), [resources]);
  const found = useSearch(ordered, categories, q);
  const openAt = open ? moment : null;
  return useMemo(() => {
    const matching = found.filter(
      (each) =>
        (!category || each.category_name === category) &&
        (!area || each.area_served === area) &&
        (!spanish || each.offers_spanish) &&
        (!undocumented || each.undocumented_friendly),
    );
    const shown = openAt ? matching.filter((each) => isOpen(each.open_periods, openAt)) : matching;
    return {
      shown: from ? nearestFirst(shown, from) : shown,
      unknownHours: openAt ? matching.filter((each) => !each.open_periods).length : 0,
    };
  }, [found, category, area, spanish, undocumented, openAt, from]);
}
