import * as z from 'zod/mini';
import { id, instant, optionalText } from '../api/fields.js';
import {
  ALERT_DURATIONS_HOURS,
  ALERT_TYPES,
  MAX_DESCRIPTION_LENGTH,
  MAX_LOCATION_LENGTH,
  SEVERITIES,
} from './alert.constants.js';
import { alertErrors } from './alert.errors.js';

const place = {
  id,
  latitude: z.number(),
  longitude: z.number(),
  locationDescription: z.nullable(z.string()),
};

export const alertSchema = z.object({
  ...place,
  alertType: z.enum(ALERT_TYPES),
  description: z.nullable(z.string()),
  /** Until `photoApproved`, only responders get this, and fetching it needs the Bearer header. */
  imageUrl: z.nullable(z.string()),
  photoApproved: z.boolean(),
  reportedAt: z.string(),
  expiresAt: z.string(),
  verified: z.boolean(),
  verifiedByType: z.nullable(z.enum(['rapid_response', 'admin'])),
  /** How many reports the alert rests on. */
  reportCount: z.int(),
  /** For responders only. */
  review: z.optional(
    z.object({
      /** Send this back with a decision, to be told if someone else decided first. */
      version: z.int(),
      receivedAt: z.string(),
      /** The responder who is checking it. */
      claim: z.nullable(z.object({ userId: id, name: z.string(), until: z.string() })),
    }),
  ),
});
export type AlertView = z.output<typeof alertSchema>;

export const alertFeatureSchema = z.object({
  type: z.literal('Feature'),
  id,
  geometry: z.object({ type: z.literal('Point'), coordinates: z.array(z.number()) }),
  properties: z.extend(z.omit(alertSchema, { latitude: true, longitude: true, review: true }), {
    severity: z.enum(SEVERITIES),
  }),
});
export type AlertFeature = z.output<typeof alertFeatureSchema>;

export const REPORT_STATES = [
  'waiting',
  'checking',
  'verified',
  'merged',
  'dismissed',
  'ended',
  'expired',
  'withdrawn',
] as const;
export type ReportState = (typeof REPORT_STATES)[number];

/** A report as its author follows it. */
export const reportSchema = z.object({
  ...place,
  alertType: z.enum(ALERT_TYPES),
  reportedAt: z.string(),
  expiresAt: z.string(),
  state: z.enum(REPORT_STATES),
  canWithdraw: z.boolean(),
});
export type ReportView = z.output<typeof reportSchema>;

export const CORRECTION_OUTCOMES = ['all_clear', 'false_alarm', 'withdrawn', 'merged'] as const;
export type CorrectionOutcome = (typeof CORRECTION_OUTCOMES)[number];

/** What became of an alert that was public. `id` is the alert's. */
export const correctionSchema = z.object({
  ...place,
  outcome: z.enum(CORRECTION_OUTCOMES),
  /** For `merged`, the alert that stands in its place. */
  mergedInto: z.nullable(id),
  correctedAt: z.string(),
  /** When this notice itself lapses. */
  expiresAt: z.string(),
});
export type CorrectionView = z.output<typeof correctionSchema>;

export const activitySchema = z.object({
  id,
  lat: z.number(),
  lng: z.number(),
  severity: z.enum(SEVERITIES),
  description: z.string(),
  timestamp: z.string(),
  reportedBy: z.string(),
  verified: z.boolean(),
  expiresAt: z.string(),
});
export type Activity = z.output<typeof activitySchema>;

export const newAlertSchema = z.object({
  latitude: z.number(alertErrors.location_required.code),
  longitude: z.number(alertErrors.location_required.code),
  location_description: optionalText(MAX_LOCATION_LENGTH),
  alert_type: z.enum(ALERT_TYPES),
  description: optionalText(MAX_DESCRIPTION_LENGTH),
  image_url: optionalText(300),
  reported_at: instant,
  duration_hours: z.nullish(z.literal(ALERT_DURATIONS_HOURS)),
});
export type NewAlert = z.output<typeof newAlertSchema>;

/** The `review.version` that a responder was looking at when they decided. */
export const seenVersion = z.nullish(z.int());
