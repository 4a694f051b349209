import { defineErrors } from './errors.js';

export const generalErrors = defineErrors({
  invalid_input: [400, 'Some of the details are missing or not valid'],
  malformed_request: [400, 'The request could not be read'],
  too_deep: [400, 'The request is nested too deeply'],
  file_required: [400, 'Attach one file, in the field named "file"'],
  auth_required: [401, 'Authentication required'],
  forbidden: [403, 'You do not have permission to do that'],
  admin_only: [403, 'Unauthorized. Admin access only.'],
  not_found: [404, 'Not found'],
  too_large: [413, 'The request is too large'],
  rate_limited: [429, 'Too many attempts. Please wait a moment and try again.'],
  server_error: [500, 'Something went wrong on our side. Please try again.'],
  unavailable: [503, 'The service is temporarily unavailable. Please try again shortly.'],
});

/** What can be wrong with any one field. */
export const fieldErrors = defineErrors({
  required: [400, 'This is required'],
  invalid: [400, 'This is not valid'],
  too_short: [400, 'This is too short'],
  too_long: [400, 'This is too long'],
  too_small: [400, 'This is too small'],
  too_big: [400, 'This is too big'],
  too_many: [400, 'There are too many of these'],
  invalid_characters: [400, 'This contains characters that cannot be stored'],
  invalid_email: [400, 'Enter a valid e-mail address'],
  invalid_url: [400, 'Enter a link that starts with http:// or https://'],
  invalid_datetime: [400, 'Invalid date/time'],
  nonexistent_time: [400, 'That time does not exist: the clocks go forward that night'],
  outside_region: [400, 'That point is outside the area this site covers'],
});
