import { defineErrors } from '../api/errors.js';

export const socialErrors = defineErrors({
  unknown_social_source: [400, 'type is not one of the sources listed at /api/social/sources'],
  bluesky_unavailable: [502, 'Failed to load Bluesky feed'],
  instagram_unavailable: [502, 'Failed to load Instagram posts'],
  social_image_unavailable: [502, 'The image could not be loaded'],
});
