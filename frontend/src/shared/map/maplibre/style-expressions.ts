import type { ExpressionSpecification } from 'maplibre-gl';

export const BASEMAP_SOURCE = 'basemap';

export function from(sourceLayer: string): { source: string; 'source-layer': string } {
  return { source: BASEMAP_SOURCE, 'source-layer': sourceLayer };
}

export function classIn(...classes: string[]): ExpressionSpecification {
  return ['match', ['get', 'class'], classes, true, false];
}

/** `stops` are pairs of a zoom, on MapLibre's scale, and a value. */
export function byZoom(...stops: number[]): ExpressionSpecification {
  return ['interpolate', ['exponential', 1.5], ['zoom'], ...stops];
}

export const AVENUES = classIn('primary', 'secondary', 'tertiary');
export const HIGHWAYS = classIn('motorway', 'trunk');
export const STREETS = classIn('minor');
