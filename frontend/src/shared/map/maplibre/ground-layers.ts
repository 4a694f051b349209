import type { ExpressionSpecification, LayerSpecification } from 'maplibre-gl';
import type { Palette } from './palettes';
import { AVENUES, byZoom, classIn, from, HIGHWAYS, STREETS } from './style-expressions';

function area(id: string, colour: string, ...classes: string[]): LayerSpecification {
  return {
    id,
    type: 'fill',
    ...from(id),
    ...(classes.length > 0 && { filter: classIn(...classes) }),
    paint: { 'fill-color': colour },
  };
}

function road(
  id: string,
  filter: ExpressionSpecification,
  colour: string | ExpressionSpecification,
  width: ExpressionSpecification,
  minzoom = 0,
): LayerSpecification {
  return {
    id,
    type: 'line',
    ...from('transportation'),
    minzoom,
    filter,
    layout: { 'line-cap': 'round', 'line-join': 'round' },
    paint: { 'line-color': colour, 'line-width': width },
  };
}

function dashed(
  id: string,
  filter: ExpressionSpecification,
  colour: string,
  minzoom: number,
): LayerSpecification {
  return {
    id,
    type: 'line',
    ...from('transportation'),
    minzoom,
    filter: ['all', filter, ['!=', ['get', 'brunnel'], 'tunnel']],
    paint: { 'line-color': colour, 'line-width': byZoom(11, 0.6, 18, 2), 'line-dasharray': [3, 2] },
  };
}

/** Land, water, buildings and roads, from the bottom up. */
export function groundLayers(palette: Palette): LayerSpecification[] {
  // From afar a road is too thin for a fill within a casing, so it is one darker line.
  const fading = (distant: string, near: string, zoom: number): ExpressionSpecification => [
    'interpolate',
    ['linear'],
    ['zoom'],
    ...[zoom, distant, zoom + 1, near],
  ];
  const streetColour = fading(palette.distantStreet, palette.street, 12.5);
  const avenueColour = fading(palette.distantAvenue, palette.avenue, 11.5);
  return [
    { id: 'land', type: 'background', paint: { 'background-color': palette.land } },
    area('landuse', palette.institution, 'school', 'university', 'college', 'hospital'),
    area('landcover', palette.park, 'grass', 'wood', 'wetland'),
    area('park', palette.park),
    area('water', palette.water),
    {
      id: 'river',
      type: 'line',
      ...from('waterway'),
      paint: { 'line-color': palette.water, 'line-width': byZoom(9, 0.8, 18, 8) },
    },
    area('aeroway', palette.building, 'apron', 'runway', 'taxiway'),
    {
      id: 'building',
      type: 'fill',
      ...from('building'),
      minzoom: 13.5,
      paint: {
        'fill-color': palette.building,
        'fill-outline-color': palette.buildingEdge,
        'fill-opacity': byZoom(13.5, 0, 14.5, 1),
      },
    },
    {
      id: 'boundary',
      type: 'line',
      ...from('boundary'),
      paint: { 'line-color': palette.boundary, 'line-dasharray': [4, 3], 'line-opacity': 0.7 },
    },
    dashed('path', classIn('path', 'track'), palette.path, 15),
    road('alley', classIn('service'), palette.street, byZoom(14, 0.8, 19, 10), 14),
    road('street-casing', STREETS, palette.casing, byZoom(13, 2, 19, 31), 13),
    road('avenue-casing', AVENUES, palette.avenueCasing, byZoom(8, 0.8, 13, 5.2, 19, 47)),
    road('street', STREETS, streetColour, byZoom(11, 0.4, 13, 1.2, 19, 28), 11),
    road('avenue', AVENUES, avenueColour, byZoom(8, 0.3, 13, 3.8, 19, 44)),
    road('highway-casing', HIGHWAYS, palette.avenueCasing, byZoom(7, 1.4, 13, 6, 19, 43)),
    road('highway', HIGHWAYS, palette.highway, byZoom(7, 0.8, 13, 4.6, 19, 40)),
    dashed('rail', classIn('rail', 'transit'), palette.rail, 11),
  ];
}
