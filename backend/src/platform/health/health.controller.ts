import { Controller } from '@nestjs/common';
import type { ReplyOf } from '#common/api/endpoint.js';
import { healthEndpoints } from '#common/site/health.endpoints.js';
import { Database } from '../database/database.js';
import { Storage } from '../database/storage.js';
import { Route } from '../http/route.js';
import { RedisLink } from '../live/redis-link.js';

@Controller()
export class HealthController {
  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
    private readonly redis: RedisLink,
  ) {}

  @Route(healthEndpoints.health)
  async health(): Promise<ReplyOf<typeof healthEndpoints.health>> {
    await this.database.manager.query('SELECT 1');
    const redis = this.redis.state();
    return {
      status: redis === 'down' ? 'degraded' : 'ok',
      database: this.storage.isEmbedded ? 'embedded' : 'postgres',
      redis,
    };
  }
}
