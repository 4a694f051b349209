import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { UsersModule } from '../users/users.module.js';
import { AlertAuthor } from './alert-author.entity.js';
import { AlertExpiryJob } from './alert-expiry.job.js';
import { AlertPhoto } from './alert-photo.entity.js';
import { AlertPhotosService } from './alert-photos.service.js';
import { AlertRetention } from './alert-retention.js';
import { AlertStore } from './alert-store.js';
import { Alert } from './alert.entity.js';
import { AlertSettings } from './alert.settings.js';
import { AlertsController } from './alerts.controller.js';
import { AlertsService } from './alerts.service.js';
import { DecisionLog } from './decision-log.js';
import { Decision } from './decision.entity.js';
import { DeskController } from './desk.controller.js';
import { Presence } from './presence.entity.js';
import { PresenceService } from './presence.service.js';
import { ReportsController } from './reports.controller.js';
import { ReportsService } from './reports.service.js';
import { ReviewController } from './review.controller.js';
import { ReviewService } from './review.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Alert, AlertAuthor, AlertPhoto, Decision, Presence]),
    UsersModule,
  ],
  controllers: [AlertsController, ReportsController, ReviewController, DeskController],
  providers: [
    AlertExpiryJob,
    AlertPhotosService,
    AlertRetention,
    AlertSettings,
    AlertStore,
    AlertsService,
    DecisionLog,
    PresenceService,
    ReportsService,
    ReviewService,
  ],
  exports: [AlertsService, AlertSettings],
})
export class AlertsModule {}
