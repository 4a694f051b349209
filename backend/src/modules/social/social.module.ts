import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { Bluesky } from './bluesky/bluesky.service.js';
import { FeedCache } from './feed-cache.js';
import { ImageRelay } from './images/image-relay.js';
import { GraphApi } from './instagram/graph-api.js';
import { InstagramToken } from './instagram/instagram-token.entity.js';
import { InstagramTokens } from './instagram/instagram-tokens.js';
import { Instagram } from './instagram/instagram.service.js';
import { SavedFeed } from './saved-feed.entity.js';
import { SocialController } from './social.controller.js';
import { SocialSettings } from './social.settings.js';

@Module({
  imports: [TypeOrmModule.forFeature([SavedFeed, InstagramToken])],
  controllers: [SocialController],
  providers: [SocialSettings, FeedCache, Bluesky, GraphApi, InstagramTokens, Instagram, ImageRelay],
})
export class SocialModule {}
