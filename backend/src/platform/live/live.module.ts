import { Module } from '@nestjs/common';
import { ServerSettings } from '../config/server.settings.js';
import { Secrets } from '../database/secrets.js';
import { Broadcaster } from './broadcaster.js';
import { ConnectionLimits } from './connection-limits.js';
import { FeedCounters } from './feed-counters.js';
import { Feeds } from './feeds.js';
import { HeadCheck } from './head-check.js';
import { LiveGateway } from './live.gateway.js';
import { RedisLink } from './redis-link.js';
import { RoomWriter } from './room-writer.js';
import { SnapshotCache } from './snapshot-cache.js';
import { Subscriptions } from './subscriptions.js';

const exported = [Feeds, FeedCounters, SnapshotCache, LiveGateway];

@Module({
  providers: [
    ...exported,
    Broadcaster,
    ConnectionLimits,
    HeadCheck,
    RoomWriter,
    Subscriptions,
    { provide: RedisLink, inject: [ServerSettings, Secrets], useFactory: RedisLink.create },
  ],
  exports: [...exported, RedisLink],
})
export class LiveModule {}
