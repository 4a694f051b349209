import * as z from 'zod/mini';
import { defineEndpoints } from '../api/endpoint.js';
import { done, id, idParams } from '../api/fields.js';
import { FLAG_REASONS } from './rating.constants.js';
import {
  commentReviewSchema,
  flaggedCommentSchema,
  newRatingSchema,
  placeIdField,
  ratedPlaceSchema,
  ratingSchema,
} from './rating.schemas.js';

export const ratingEndpoints = defineEndpoints({
  ratedPlaces: {
    method: 'GET',
    path: '/api/places-with-ratings',
    summary: 'Every rated place with its average. The feed and revision come as headers',
    access: 'anyone',
    reply: z.array(ratedPlaceSchema),
  },
  ofPlace: {
    method: 'GET',
    path: '/api/safety-ratings/place/:place_id',
    summary: 'The ratings of a place, newest first, without their authors',
    access: 'anyone',
    params: z.object({ place_id: placeIdField }),
    reply: z.array(ratingSchema),
  },
  ofResource: {
    method: 'GET',
    path: '/api/safety-ratings/:resource_id',
    summary: 'The ratings of a resource, newest first, without their authors',
    access: 'anyone',
    params: z.object({ resource_id: id }),
    reply: z.array(ratingSchema),
  },
  rate: {
    method: 'POST',
    path: '/api/safety-ratings',
    summary: 'Rate a place or a resource. This replaces your earlier rating of it',
    access: 'member',
    body: newRatingSchema,
    reply: z.object({ success: z.literal(true), rating: ratingSchema }),
    status: 201,
    rate: { max: 300, seconds: 3600 },
  },
  remove: {
    method: 'DELETE',
    path: '/api/safety-ratings/:id',
    summary: 'Remove a rating of your own',
    access: 'member',
    params: idParams,
    reply: done,
  },
  flag: {
    method: 'POST',
    path: '/api/safety-ratings/:id/flag',
    summary: 'Ask the admins to look at a comment',
    access: 'anyone',
    params: idParams,
    body: z.object({ reason: z.nullish(z.enum(FLAG_REASONS)) }),
    reply: done,
    rate: { max: 60, seconds: 3600 },
  },
  flagged: {
    method: 'GET',
    path: '/api/admin/rating-comments',
    summary: 'Comments that await review, most flagged first, and then the hidden ones',
    access: 'admin',
    reply: z.object({ comments: z.array(flaggedCommentSchema) }),
  },
  review: {
    method: 'PATCH',
    path: '/api/admin/rating-comments/:id',
    summary: 'Hide a comment or let it show, and clear its flags',
    access: 'admin',
    params: idParams,
    body: commentReviewSchema,
    reply: done,
  },
});
