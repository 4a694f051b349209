import { expect, it } from '@jest/globals';
import {
  QueryFailedError,
  QueryRunnerAlreadyReleasedError,
  QueryRunnerProviderAlreadyReleasedError,
} from 'typeorm';
import { isOutage } from './outage.js';

const failed = (message: string, code?: string) =>
  new QueryFailedError('SELECT 1', [], Object.assign(new Error(message), { code }));

it.each([
  [failed('terminating connection due to administrator command', '57P01'), true],
  [failed('cannot execute INSERT in a read-only transaction', '25006'), true],
  [failed('Connection terminated unexpectedly'), true],
  [new QueryRunnerAlreadyReleasedError(), true],
  [new QueryRunnerProviderAlreadyReleasedError(), true],
  [failed('duplicate key value', '23505'), false],
  [failed('deadlock detected', '40P01'), false],
  [new TypeError('x is undefined'), false],
])('judges %p an outage: %s', (error, expected) => {
  expect(isOutage(error)).toBe(expected);
});
