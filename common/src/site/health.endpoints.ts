import * as z from 'zod/mini';
import { defineEndpoints } from '../api/endpoint.js';

export const healthEndpoints = defineEndpoints({
  health: {
    method: 'GET',
    path: '/api/health',
    summary: 'Whether this instance can serve: 503 without its database, degraded without Redis',
    access: 'anyone',
    reply: z.object({
      status: z.enum(['ok', 'degraded']),
      database: z.enum(['embedded', 'postgres']),
      redis: z.enum(['up', 'down', 'unused']),
    }),
  },
});
