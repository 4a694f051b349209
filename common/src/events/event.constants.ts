export const EVENT_CATEGORIES = [
  'mutual-aid',
  'community-defense',
  'education',
  'crisis-support',
  'gathering',
  'legal',
  'other',
] as const;
export type EventCategory = (typeof EVENT_CATEGORIES)[number];

/** Which dates of a weekly event a change applies to. */
export const SERIES_SCOPES = ['one', 'following'] as const;
export type SeriesScope = (typeof SERIES_SCOPES)[number];

export const MAX_REPEAT_DAYS = 366;
export const MAX_TITLE_LENGTH = 200;
export const MAX_EVENT_DESCRIPTION_LENGTH = 10_000;
export const MAX_EVENT_LOCATION_LENGTH = 300;
export const MAX_ORGANIZER_LENGTH = 200;
export const MAX_SEATS = 1_000_000;
