import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { addDays, fromWallTime, toWallTime } from './zoned-time.js';

const CHICAGO = 'America/Chicago';

describe('wall time', () => {
  it.each([
    ['2027-01-15', '19:00', '2027-01-16T01:00:00.000Z'],
    ['2027-03-20', '10:00:00', '2027-03-20T15:00:00.000Z'],
    ['2027-11-07', '01:30', '2027-11-07T06:30:00.000Z'],
    ['2027-03-14', '02:30', undefined],
    ['2027-02-30', '10:00', undefined],
  ])('reads %s %s in Chicago as %s', (date, time, instant) => {
    expect(fromWallTime({ date, time }, CHICAGO)?.toISOString()).toBe(instant);
  });

  it('finds an instant for whatever a clock has shown, never a later one', () => {
    const seconds = fc.integer({ min: 1_700_000_000, max: 2_100_000_000 });
    const zones = fc.constantFrom(CHICAGO, 'Asia/Tokyo', 'Europe/Madrid', 'Australia/Lord_Howe');
    fc.assert(
      fc.property(seconds, zones, (second, zone) => {
        const wall = toWallTime(new Date(second * 1000), zone);
        const found = fromWallTime(wall, zone);
        expect(toWallTime(found, zone)).toEqual(wall);
        expect(found.getTime()).toBeLessThanOrEqual(second * 1000);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('adds days across a change of clocks', () => {
    expect(addDays('2027-03-10', 7)).toBe('2027-03-17');
  });
});
