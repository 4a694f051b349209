import type { Feature } from 'geojson';
import type { ExpressionSpecification, LayerSpecification } from 'maplibre-gl';
import { EARTH_RADIUS_M } from '#common/geo/geo.js';
import { type Circle, CIRCLE_FILL_OPACITY, type Line, MUTED_LINE_OPACITY } from '../kit';
import type { Palette } from './palettes';

export const SHAPES_SOURCE = 'shapes';

const CIRCLE_SIDES = 64;

export function circleFeature({ centre, radius, colour }: Circle): Feature {
  const north = ((radius / EARTH_RADIUS_M) * 180) / Math.PI;
  const east = north / Math.cos((centre.lat * Math.PI) / 180);
  const ring = Array.from({ length: CIRCLE_SIDES + 1 }, (_, side) => {
    const angle = (2 * Math.PI * (side % CIRCLE_SIDES)) / CIRCLE_SIDES;
    return [centre.lng + east * Math.cos(angle), centre.lat + north * Math.sin(angle)];
  });
  return {
    type: 'Feature',
    properties: { kind: 'circle', colour },
    geometry: { type: 'Polygon', coordinates: [ring] },
  };
}

export function lineFeature({ points, ...look }: Line): Feature {
  return {
    type: 'Feature',
    properties: { kind: 'line', ...look },
    geometry: { type: 'LineString', coordinates: points.map(({ lat, lng }) => [lng, lat]) },
  };
}

/** Every circle and line shares one source and these few layers, however many there are. */
export function shapeLayers(palette: Palette): LayerSpecification[] {
  const colour: ExpressionSpecification = ['get', 'colour'];
  const only = (kind: string): { source: string; filter: ExpressionSpecification } => ({
    source: SHAPES_SOURCE,
    filter: ['==', ['get', 'kind'], kind],
  });
  const line = (id: string, paint: object): LayerSpecification => ({
    id,
    type: 'line',
    ...only('line'),
    layout: {
      'line-cap': 'round',
      'line-join': 'round',
      'line-sort-key': ['case', ['get', 'muted'], 0, 1],
    },
    paint: {
      'line-color': colour,
      'line-width': ['get', 'width'],
      'line-opacity': ['case', ['get', 'muted'], MUTED_LINE_OPACITY, 1],
      ...paint,
    },
  });

  return [
    {
      id: 'circle-fill',
      type: 'fill',
      ...only('circle'),
      paint: { 'fill-color': colour, 'fill-opacity': CIRCLE_FILL_OPACITY },
    },
    {
      id: 'circle-edge',
      type: 'line',
      ...only('circle'),
      paint: { 'line-color': colour, 'line-width': 1.5 },
    },

    line('line-casing', {
      'line-color': palette.halo,
      'line-width': ['+', ['get', 'width'], 3],
    }),
    line('line', {}),
  ];
}
