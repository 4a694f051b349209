import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { CanvasModule } from '../canvas/canvas.module.js';
import { ResourcesModule } from '../resources/resources.module.js';
import { UsersModule } from '../users/users.module.js';
import { AreaNotices } from './area-notices.js';
import { MemberNotices } from './member-notices.js';
import { NotificationSettings } from './notification.settings.js';
import { NotificationsController } from './notifications.controller.js';
import { PushChannel } from './push-channel.js';
import { PushGateway } from './push-gateway.js';
import { AreaSubscription, MemberSubscription } from './subscription.entity.js';
import { SubscriptionsService } from './subscriptions.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([AreaSubscription, MemberSubscription]),
    UsersModule,
    ResourcesModule,
    CanvasModule,
  ],
  controllers: [NotificationsController],
  providers: [
    AreaNotices,
    MemberNotices,
    NotificationSettings,
    PushChannel,
    PushGateway,
    SubscriptionsService,
  ],
})
export class NotificationsModule {}
