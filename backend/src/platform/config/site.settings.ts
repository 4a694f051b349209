import type { Bounds, Point } from '#common/geo/geo.js';
import { defineSettings } from './define-settings.js';
import { setting } from './setting.js';

const numbersIn = (text: string): number[] => text.split(',').map((part) => Number(part || NaN));
const isPoint = (lat: number, lng: number): boolean => Math.abs(lat) <= 90 && Math.abs(lng) <= 180;

function parsePoint(text: string): Point | undefined {
  const [lat = NaN, lng = NaN, ...rest] = numbersIn(text);
  return isPoint(lat, lng) && rest.length === 0 ? { lat, lng } : undefined;
}

function parseBounds(text: string): Bounds | undefined {
  const [west = NaN, south = NaN, east = NaN, north = NaN, ...rest] = numbersIn(text);
  const valid = isPoint(south, west) && isPoint(north, east) && west < east && south < north;
  return valid && rest.length === 0 ? { west, south, east, north } : undefined;
}

function parseTimeZone(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** Cook County with Lake, McHenry, Kane, DuPage and Will, and Lake County, Indiana. */
const CHICAGO_REGION: Bounds = { west: -88.71, south: 41.16, east: -87.2, north: 42.5 };

export class SiteSettings extends defineSettings({
  CITY_NAME: setting.text('Chicago'),
  MAP_CENTER: setting.parsed('latitude,longitude', parsePoint, { lat: 41.8781, lng: -87.6298 }),
  REGION_BOUNDS: setting.parsed('west,south,east,north in degrees', parseBounds, CHICAGO_REGION),
  TIME_ZONE: setting.parsed('a zone such as America/Chicago', parseTimeZone, 'America/Chicago'),
  MAP_PROVIDER: setting.choice(['maplibre', 'google'], 'maplibre'),
  HOTLINE_NAME: setting.text('ICIRR Family Support Hotline'),
  HOTLINE_NUMBER: setting.parsed(
    'a phone number in digits, such as 1-855-435-7693',
    (text) => (/^\+?[\d\s().-]{3,25}$/.test(text) ? text : undefined),
    '1-855-435-7693',
  ),
  RIGHTS_RESOURCES_LINK: setting.url('https://www.icirr.org/resources'),
  RIGHTS_GUIDE_LINK: setting.url(
    'https://www.icirr.org/_files/ugd/aec63a_a9b21961198a4d7db3df2d97b9054b01.pdf',
  ),
  DEMO: setting.flag(false),
}) {}
