import { defineErrors } from '../api/errors.js';

export const ratingErrors = defineErrors({
  support_category_required: [400, 'Please select a support category to continue.'],
  rating_needs_one_place: [400, 'Name one place to rate, by place_id or by resource_id'],
  rating_changed: [409, 'The author has changed this comment. Please read it again.'],
});
