import { SetMetadata } from '@nestjs/common';

const KEY = 'porchlight:left-out-of-backups';

/** Marks an entity whose rows must not outlive their retention in a backup, or are only a cache. */
export const LeftOutOfBackups = (): ClassDecorator => SetMetadata(KEY, true);

export function isLeftOutOfBackups(entity: object): boolean {
  return Reflect.getMetadata(KEY, entity) === true;
}
