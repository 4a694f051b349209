import * as z from 'zod/mini';
import { calendarDate, email, httpUrl, id, requiredText, timeOfDay } from '../api/fields.js';
import { fieldErrors } from '../api/general.errors.js';
import {
  EVENT_CATEGORIES,
  MAX_EVENT_DESCRIPTION_LENGTH,
  MAX_EVENT_LOCATION_LENGTH,
  MAX_ORGANIZER_LENGTH,
  MAX_SEATS,
  MAX_TITLE_LENGTH,
  SERIES_SCOPES,
} from './event.constants.js';

export const eventSchema = z.object({
  id,
  title: z.string(),
  description: z.string(),
  category: z.enum(EVENT_CATEGORIES),
  /** With `time`, the start on the site's clocks. */
  date: z.string(),
  time: z.string(),
  /** On the next day when it is earlier than `time`. */
  endTime: z.nullable(z.string()),
  startsAt: z.string(),
  /** Its end, or without one the end of its day. */
  overAt: z.string(),
  location: z.string(),
  isVirtual: z.boolean(),
  virtualLink: z.nullable(z.string()),
  organizer: z.string(),
  contact_email: z.string(),
  maxAttendees: z.nullable(z.int()),
  currentAttendees: z.int(),
  /** Whether the viewer has a seat. Nobody is told who else has. */
  attending: z.boolean(),
  cancelled: z.boolean(),
  /** Shared by the dates of a weekly event. */
  seriesId: z.nullable(id),
  version: z.int(),
});
export type EventView = z.output<typeof eventSchema>;

/** A form sends an empty string for a field that was left blank. */
const blank = z.literal('');

const seats = z.int().check(z.gte(1), z.lte(MAX_SEATS));
const typedSeats = z.string().check(z.regex(/^[1-9]\d{0,5}$/));

const eventFields = {
  title: requiredText(MAX_TITLE_LENGTH),
  category: z.enum(EVENT_CATEGORIES),
  description: requiredText(MAX_EVENT_DESCRIPTION_LENGTH),
  event_date: calendarDate,
  event_time: timeOfDay,
  end_time: z.nullish(z.union([blank, timeOfDay], fieldErrors.invalid_datetime.code)),
  location: requiredText(MAX_EVENT_LOCATION_LENGTH),
  organizer: requiredText(MAX_ORGANIZER_LENGTH),
  contact_email: email,
  max_attendees: z.nullish(z.union([blank, seats, typedSeats])),
  is_virtual: z.nullish(z.boolean()),
  virtual_link: z.nullish(z.union([blank, httpUrl], fieldErrors.invalid_url.code)),
};
export type EventFields = z.output<z.ZodMiniObject<typeof eventFields>>;

export const newEventSchema = z.object({
  ...eventFields,
  /** Repeats the event every week, up to and including this date. */
  repeat_until: z.nullish(z.union([blank, calendarDate], fieldErrors.invalid_datetime.code)),
});
export type NewEvent = z.output<typeof newEventSchema>;

export const seriesScope = z.nullish(z.enum(SERIES_SCOPES));

export const eventEditSchema = z.object({ ...eventFields, version: z.int(), scope: seriesScope });
export type EventEdit = z.output<typeof eventEditSchema>;

const dayOfThisMillennium = calendarDate.check(z.regex(/^2/, fieldErrors.invalid_datetime.code));

export const eventQuerySchema = z.object({
  /** The first day; today by default. */
  from: z.optional(dayOfThisMillennium),
  /** The last day. */
  to: z.optional(dayOfThisMillennium),
  includeCancelled: z.optional(z.enum(['true', 'false'])),
});
export type EventQuery = z.output<typeof eventQuerySchema>;
