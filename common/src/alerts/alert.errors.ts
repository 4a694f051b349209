import { defineErrors } from '../api/errors.js';

export const alertErrors = defineErrors({
  location_required: [400, 'Please click on the map to set the alert location.'],
  reported_in_future: [400, 'reported_at is in the future'],
  already_expired: [400, 'reported_at is so long ago that the alert would already have expired'],
  photo_not_yours: [400, 'image_url must be a photo that you uploaded in the last hour'],
  photo_type: [400, 'Only JPG/PNG/WEBP images are allowed'],
  photo_too_large: [413, 'Image too large (max 5 MB)'],
  photo_too_many_pixels: [400, 'Image too large (max 110 megapixels)'],
  reporting_paused: [403, 'Your reporting is paused. Please call the hotline instead.'],
  alert_changed: [409, 'Another responder has just changed this report. Please look at it again.'],
  alert_closed: [409, 'This report has already been closed'],
});
