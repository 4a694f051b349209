import { defineErrors } from '../api/errors.js';

export const eventErrors = defineErrors({
  ends_at_start: [400, 'The end time must differ from the start time'],
  repeat_out_of_range: [400, 'Repeat until a date between a week and a year after the first'],
  fewer_seats_than_taken: [400, 'More people than that have already said that they are coming'],
  event_full: [409, 'This event is full'],
  event_over: [409, 'This event is over'],
  event_cancelled: [409, 'This event was cancelled'],
  event_changed: [409, 'Another administrator has just changed this event. Please open it again.'],
});
