import type {
  ExpressionSpecification,
  LayerSpecification,
  SymbolLayerSpecification,
} from 'maplibre-gl';
import type { Language } from '#common/site/languages.js';
import type { Palette } from './palettes';
import { AVENUES, byZoom, classIn, from, HIGHWAYS, STREETS } from './style-expressions';

export const PLACE_LAYERS = ['place-dot', 'place-name'];

// With no glyph server MapLibre draws with the page's fonts, and takes the weight from the first name.
const REGULAR = ['Figtree', 'system-ui'];
const STRONG = ['Semibold', ...REGULAR];

const STREET_FURNITURE = ['bus', 'barrier', 'entrance', 'bicycle_parking', 'waste_basket', 'gate'];

/** OpenFreeMap fills `name`; tilemaker fills only `name:latin`. */
export const LOCAL_NAME_KEYS = ['name', 'name:latin'];

type Label = Omit<SymbolLayerSpecification, 'type' | 'source' | 'paint'>;

export function labelLayers(
  palette: Palette,
  language: Language,
  showPlaces: boolean,
): LayerSpecification[] {
  const nameFrom = (keys: string[]): ExpressionSpecification => [
    'coalesce',
    ...keys.map((key): ExpressionSpecification => ['get', key]),
    '',
  ];
  const localName = nameFrom(LOCAL_NAME_KEYS);
  const translatedName = nameFrom([`name:${language}`, ...LOCAL_NAME_KEYS]);

  const label = (sourceLayer: string, colour: string, layer: Label): LayerSpecification => ({
    ...layer,
    type: 'symbol',
    ...from(sourceLayer),
    layout: { 'text-font': REGULAR, 'text-field': localName, ...layer.layout },
    paint: { 'text-color': colour, 'text-halo-color': palette.halo, 'text-halo-width': 1.4 },
  });
  // Streets keep the name that is on their signs, whatever the reader's language.
  const streetName = (id: string, filter: Label['filter'], minzoom: number): LayerSpecification =>
    label('transportation_name', palette.label, {
      id,
      filter,
      minzoom,
      layout: { 'symbol-placement': 'line', 'text-size': byZoom(11, 11, 17, 14) },
    });

  const isPlace: ExpressionSpecification = [
    'all',
    ['!=', localName, ''],
    ['!', classIn(...STREET_FURNITURE)],
  ];
  const places: LayerSpecification[] = [
    {
      id: 'place-dot',
      type: 'circle',
      ...from('poi'),
      minzoom: 15,
      filter: isPlace,
      paint: {
        'circle-radius': 3.5,
        'circle-color': palette.placeLabel,
        'circle-stroke-color': palette.halo,
        'circle-stroke-width': 1.5,
      },
    },
    label('poi', palette.placeLabel, {
      id: 'place-name',
      minzoom: 15,
      filter: isPlace,
      layout: { 'text-size': 12, 'text-anchor': 'top', 'text-offset': [0, 0.6], 'text-padding': 6 },
    }),
  ];

  return [
    label('housenumber', palette.quietLabel, {
      id: 'house-number',
      minzoom: 17,
      layout: { 'text-field': ['get', 'housenumber'], 'text-size': 11 },
    }),
    ...(showPlaces ? places : []),
    label('water_name', palette.waterLabel, {
      id: 'water-name',
      layout: { 'text-field': translatedName, 'text-size': 13, 'text-letter-spacing': 0.08 },
    }),
    streetName('street-name', STREETS, 13.5),
    streetName('avenue-name', ['any', AVENUES, HIGHWAYS], 11),
    label('place', palette.quietLabel, {
      id: 'neighbourhood-name',
      minzoom: 10,
      maxzoom: 15,
      filter: classIn('suburb', 'quarter', 'neighbourhood'),
      layout: {
        'text-font': STRONG,
        'text-size': byZoom(10, 10, 14, 13),
        'text-transform': 'uppercase',
        'text-letter-spacing': 0.08,
        'text-max-width': 8,
      },
    }),
    label('place', palette.label, {
      id: 'town-name',
      maxzoom: 13,
      filter: classIn('city', 'town', 'village'),
      layout: {
        'text-font': STRONG,
        'text-field': translatedName,
        'text-size': ['match', ['get', 'class'], 'city', 16, 12],
      },
    }),
  ];
}
