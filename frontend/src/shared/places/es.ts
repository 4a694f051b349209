import type { en } from './en';

export const es: typeof en = {
  suggestions: 'Lugares sugeridos',
  suggestionCount: (count) =>
    `${count} ${count === 1 ? 'sugerencia' : 'sugerencias'}. Use las flechas para elegir.`,
  noMatches: 'No hay resultados. Pruebe con dos calles que se crucen o con una dirección.',
  noStreetData:
    'No se pueden buscar esquinas ni direcciones hasta que un administrador agregue los datos de calles.',
  suggestionsFailed: 'No se pudieron cargar las sugerencias.',
  localOnly: 'Google no está disponible; solo se muestran resultados locales.',
  nearCorner: (corner) => `Cerca de ${corner}`,
  missingTitle: 'Aún no se han agregado los datos de calles',
  missing: {
    search: 'Sin ellos no se pueden buscar esquinas, direcciones ni negocios.',
    routes: 'Sin ellos no se pueden planear rutas.',
  },
  noEngineTitle: 'La planeación de rutas no está configurada',
  noEngine:
    'Los datos de calles se prepararon sin un motor de rutas. Quien opera este sitio puede conectar uno.',
  askAdmin: 'Un administrador de este sitio puede agregarlos.',
  addIt: 'Agregar datos de calles',
};
