import { Module } from '@nestjs/common';
import { AccountRecoveryModule } from './modules/account-recovery/account-recovery.module.js';
import { AlertsModule } from './modules/alerts/alerts.module.js';
import { AuthModule } from './modules/auth/auth.module.js';
import { BackupsModule } from './modules/backups/backups.module.js';
import { CanvasModule } from './modules/canvas/canvas.module.js';
import { EventsModule } from './modules/events/events.module.js';
import { GoogleSignInModule } from './modules/google-sign-in/google-sign-in.module.js';
import { InvitesModule } from './modules/invites/invites.module.js';
import { MailQueueModule } from './modules/mail-queue/mail-queue.module.js';
import { MapsModule } from './modules/maps/maps.module.js';
import { NotificationsModule } from './modules/notifications/notifications.module.js';
import { PlacesModule } from './modules/places/places.module.js';
import { PrivacyModule } from './modules/privacy/privacy.module.js';
import { RatingsModule } from './modules/ratings/ratings.module.js';
import { ResourceImportsModule } from './modules/resource-imports/resource-imports.module.js';
import { ResourcesModule } from './modules/resources/resources.module.js';
import { RouteSafetyModule } from './modules/route-safety/route-safety.module.js';
import { SocialModule } from './modules/social/social.module.js';
import { StreetsModule } from './modules/streets/streets.module.js';
import { UsersModule } from './modules/users/users.module.js';

@Module({
  imports: [
    // Routes are matched in this order, so the most read come first.
    AlertsModule,
    UsersModule,
    InvitesModule,
    AuthModule,
    AccountRecoveryModule,
    GoogleSignInModule,
    MailQueueModule,
    MapsModule,
    NotificationsModule,
    ResourcesModule,
    ResourceImportsModule,
    StreetsModule,
    PlacesModule,
    RatingsModule,
    RouteSafetyModule,
    CanvasModule,
    EventsModule,
    SocialModule,
    PrivacyModule,
    BackupsModule,
  ],
})
export class AppModule {}
