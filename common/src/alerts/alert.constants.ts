import { HOUR_MS, MINUTE_MS } from '../time/durations.js';

export const ALERT_TYPES = ['raiding', 'checkpoint', 'surveillance', 'other'] as const;
export type AlertType = (typeof ALERT_TYPES)[number];
export const DEFAULT_ALERT_TYPE: AlertType = 'other';

export const SEVERITIES = ['high', 'medium', 'low'] as const;
export type Severity = (typeof SEVERITIES)[number];
export const SEVERITY_OF: Record<AlertType, Severity> = {
  raiding: 'high',
  checkpoint: 'high',
  surveillance: 'medium',
  other: 'low',
};

export const ALERT_DURATIONS_HOURS = [2, 4, 6, 8, 12] as const;
export const DEFAULT_ALERT_DURATION_HOURS = 4;

export const MAX_LOCATION_LENGTH = 300;
export const MAX_DESCRIPTION_LENGTH = 2000;

/** How far ahead of the server a phone's clock may run. */
export const CLOCK_TOLERANCE_MS = 10 * MINUTE_MS;

/** How long the public is told that an alert was ended or withdrawn. */
export const CORRECTION_SHOWN_MS = 2 * HOUR_MS;

export const PHOTO_TYPES = ['image/jpeg', 'image/png', 'image/webp'] as const;
export const MAX_PHOTO_BYTES = 5 * 1024 * 1024;
/** The longest side of a stored photo, in pixels. */
export const PHOTO_SIDE = 1600;

export const ANONYMOUS_REPORTER = 'Community member';
