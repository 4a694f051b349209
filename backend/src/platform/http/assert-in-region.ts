import { fieldErrors } from '#common/api/general.errors.js';
import { isWithin, pointOf, type Bounds } from '#common/geo/geo.js';
import { ApiError } from './api-error.js';

/** Refuses a body whose `latitude` and `longitude` lie outside the region, naming both. */
export function assertInRegion(
  region: Bounds,
  place: { latitude: number; longitude: number },
): void {
  if (isWithin(region, pointOf(place))) return;
  const outside = fieldErrors.outside_region;
  throw ApiError.inFields({ latitude: outside, longitude: outside });
}
