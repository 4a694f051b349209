import type { OnApplicationShutdown } from '@nestjs/common';
import { createAdapter } from '@socket.io/redis-adapter';
import { Redis } from 'ioredis';
import { ServerSettings } from '../config/server.settings.js';
import type { Secrets } from '../database/secrets.js';
import { log } from '../log/log.js';

const UNAWAITED = ['publish', 'subscribe', 'psubscribe', 'unsubscribe', 'punsubscribe'] as const;

/** The adapter ignores these commands' promises, so in an outage they would end the process. */
function tolerateOutages(client: Redis): Redis {
  for (const name of UNAWAITED) {
    const command = client[name].bind(client) as (...parts: unknown[]) => Promise<unknown>;
    Object.assign(client, { [name]: (...parts: unknown[]) => command(...parts).catch(() => {}) });
  }
  return client.on('error', () => {});
}

/** Redis only makes delivery between instances quick. The head check makes it certain. */
export class RedisLink implements OnApplicationShutdown {
  private clients: Redis[] = [];

  constructor(
    private readonly settings: ServerSettings,
    private readonly channel: string,
  ) {}

  /** Redis's channels span its databases, so two sites on one server need different names. */
  static async create(settings: ServerSettings, secrets: Secrets): Promise<RedisLink> {
    return new RedisLink(settings, `porchlight-${await secrets.get('redis-channel')}`);
  }

  /** Undefined when there is no Redis, and rooms are kept in process. */
  adapter(): ReturnType<typeof createAdapter> | undefined {
    const url = this.settings.REDIS_URL;
    if (!url) return undefined;
    const retryStrategy = (attempt: number): number => Math.min(attempt * 200, 2000);
    const publisher = new Redis(url, {
      retryStrategy,
      enableOfflineQueue: false,
      socketTimeout: 5000,
    });
    const subscriber = new Redis(url, {
      retryStrategy,
      maxRetriesPerRequest: null,
      keepAlive: 5000,
    });
    this.clients = [publisher, subscriber].map(tolerateOutages);

    let reported = false;
    publisher.on('ready', () => (reported = false));
    publisher.on('reconnecting', () => {
      if (!reported) log.warn('Redis is unreachable; other instances will catch up by head checks');
      reported = true;
    });
    return createAdapter(publisher, subscriber, { key: this.channel });
  }

  state(): 'up' | 'down' | 'unused' {
    if (this.clients.length === 0) return 'unused';
    return this.clients.every((client) => client.status === 'ready') ? 'up' : 'down';
  }

  onApplicationShutdown(): void {
    for (const client of this.clients) client.disconnect();
  }
}
