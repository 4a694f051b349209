import { describe, expect, it } from '@jest/globals';
import { lastDayOf, nextMonth, previousMonth, weeksOf } from './months';

describe('months', () => {
  it('follow one another across a year and a leap day', () => {
    expect([nextMonth('2027-12'), previousMonth('2028-01')]).toEqual(['2028-01', '2027-12']);
    expect([lastDayOf('2027-02'), lastDayOf('2028-02')]).toEqual(['2027-02-28', '2028-02-29']);
  });

  it.each([
    ['2026-02', 4, '2026-02-01', '2026-02-28'],
    ['2027-01', 6, '2026-12-27', '2027-02-06'],
    ['2027-03', 5, '2027-02-28', '2027-04-03'],
  ])('lay %s out in %i weeks', (month, count, first, last) => {
    const days = weeksOf(month).flat();
    expect([days.length, days[0], days.at(-1)]).toEqual([count * 7, first, last]);
  });
});
