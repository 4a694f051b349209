import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ResourcesModule } from '../resources/resources.module.js';
import { StreetsModule } from '../streets/streets.module.js';
import { GoogleCalls } from './google/google-calls.entity.js';
import { GoogleClient } from './google/google-client.js';
import { GoogleLocation } from './google/google-location.entity.js';
import { GoogleLocations } from './google/google-locations.js';
import { GooglePlaces } from './google/google-places.js';
import { GazetteerLoader } from './local/gazetteer-loader.js';
import { LocalPlaces } from './local/local-places.js';
import { PlacesController } from './places.controller.js';
import { Places } from './places.service.js';
import { PlaceSettings } from './places.settings.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([GoogleCalls, GoogleLocation]),
    StreetsModule,
    ResourcesModule,
  ],
  controllers: [PlacesController],
  providers: [
    PlaceSettings,
    GazetteerLoader,
    LocalPlaces,
    GoogleClient,
    GooglePlaces,
    GoogleLocations,
    Places,
  ],
  exports: [Places],
})
export class PlacesModule {}
