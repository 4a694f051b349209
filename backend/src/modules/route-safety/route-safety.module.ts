import { Module } from '@nestjs/common';
import { AlertsModule } from '../alerts/alerts.module.js';
import { PlacesModule } from '../places/places.module.js';
import { StreetsModule } from '../streets/streets.module.js';
import { RouteSafetyController } from './route-safety.controller.js';
import { RouteSafetyService } from './route-safety.service.js';
import { RouteSettings } from './route.settings.js';
import { Routers } from './routers.js';
import { TripEnds } from './trip-ends.js';

@Module({
  imports: [AlertsModule, PlacesModule, StreetsModule],
  controllers: [RouteSafetyController],
  providers: [RouteSettings, Routers, TripEnds, RouteSafetyService],
})
export class RouteSafetyModule {}
