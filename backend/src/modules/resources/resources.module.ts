import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AddressPins } from './address-pins.service.js';
import { AreaRow } from './area.entity.js';
import { AreasService } from './areas.service.js';
import { CategoriesService } from './categories.service.js';
import { CategoryRow } from './category.entity.js';
import { DirectoryService } from './directory.service.js';
import { FinderRow } from './finder.entity.js';
import { FinderService } from './finder.service.js';
import { ListingsService } from './listings.service.js';
import { MistakeRow } from './mistake.entity.js';
import { MistakesService } from './mistakes.service.js';
import { PresentedListings } from './presented-listings.js';
import { ResourceAdminController } from './resource-admin.controller.js';
import { ResourceEditingService } from './resource-editing.service.js';
import { ResourceRow } from './resource.entity.js';
import { ResourceStore } from './resource.store.js';
import { ResourcesController } from './resources.controller.js';

const exported = [DirectoryService, ListingsService, AreasService, AddressPins, FinderService];

@Module({
  imports: [TypeOrmModule.forFeature([CategoryRow, ResourceRow, AreaRow, MistakeRow, FinderRow])],
  controllers: [ResourcesController, ResourceAdminController],
  providers: [
    ...exported,
    ResourceStore,
    PresentedListings,
    ResourceEditingService,
    CategoriesService,
    MistakesService,
  ],
  exports: exported,
})
export class ResourcesModule {}
