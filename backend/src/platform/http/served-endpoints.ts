import { Injectable } from '@nestjs/common';
import { DiscoveryService, MetadataScanner, Reflector } from '@nestjs/core';
import type { Endpoint } from '#common/api/endpoint.js';
import { EndpointOf } from './route.js';

@Injectable()
export class ServedEndpoints {
  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
    private readonly reflector: Reflector,
  ) {}

  /** Read from the controllers themselves, so that the list cannot drift from what is served. */
  all(): Endpoint[] {
    return this.discovery.getControllers().flatMap(({ metatype }) => {
      const methods = metatype?.prototype as Record<string, () => unknown>;
      return this.scanner.getAllMethodNames(methods).flatMap((name) => {
        const method = methods[name];
        return (method && this.reflector.get(EndpointOf, method)) ?? [];
      });
    });
  }
}
