import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const SERVER_KEY = 'server-key-for-tests';

export const GOOGLE_PLACE = {
  id: 'ChIJ_test-1',
  name: 'places/ChIJ_test-1',
  displayName: { text: 'Taquería Azul', languageCode: 'es' },
  formattedAddress: '3900 W 26th St, Chicago, IL 60623, USA',
  location: { latitude: 41.8444, longitude: -87.7222 },
  types: ['restaurant', 'food'],
  rating: 4.5,
  userRatingCount: 120,
};

const failure = (code: number, status: string, message: string) => [
  code,
  { error: { code, status, message, details: [] } },
];

function answer({ method, path, key, mask, body }) {
  if (key !== SERVER_KEY) return failure(403, 'PERMISSION_DENIED', 'The key was refused');
  const finds = (typed: string) => /^taq/i.test(typed);
  if (method === 'POST' && path === '/v1/places:autocomplete') {
    const placePrediction = { placeId: GOOGLE_PLACE.id, text: { text: 'Taquería Azul, Chicago' } };
    const queryPrediction = { text: { text: 'taquerias' } };
    return [
      200,
      finds(body.input) ? { suggestions: [{ placePrediction }, { queryPrediction }] } : {},
    ];
  }
  if (!mask) return failure(400, 'INVALID_ARGUMENT', 'FieldMask is a required parameter');
  const masked = (prefix: string) =>
    Object.fromEntries(
      Object.entries(GOOGLE_PLACE).filter(([field]) => mask.split(',').includes(prefix + field)),
    );
  const list = (found: boolean) => [200, found ? { places: [masked('places.')] } : {}];
  if (method === 'POST' && path === '/v1/places:searchText') return list(finds(body.textQuery));
  if (method === 'POST' && path === '/v1/places:searchNearby') {
    return list(body.locationRestriction.circle.center.latitude > 41.84);
  }
  if (method === 'GET' && path === `/v1/places/${GOOGLE_PLACE.id}`) return [200, masked('')];
  return failure(404, 'NOT_FOUND', 'Not found');
}

/** Google Places (New), with one place. Set `trouble` to make it misbehave. */
export async function startGooglePlaces() {
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const sent = await text(request);
    const call = {
      method: request.method,
      path: url.pathname,
      session: url.searchParams.get('sessionToken'),
      key: request.headers['x-goog-api-key'],
      mask: request.headers['x-goog-fieldmask'],
      body: sent ? JSON.parse(sent) : undefined,
    };
    google.calls.push(call);
    if (google.trouble === 'silence') return;
    if (google.trouble === 'nonsense') return response.end('<html>Gateway</html>');
    const [status, body] =
      google.trouble === 'refusal'
        ? failure(403, 'PERMISSION_DENIED', `The key ${call.key} is blocked`)
        : answer(call);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const google = {
    calls: [],
    trouble: null as null | 'silence' | 'nonsense' | 'refusal',
    env: {
      MAP_PROVIDER: 'google',
      GOOGLE_PLACES_SERVER_KEY: SERVER_KEY,
      GOOGLE_PLACES_URL: `http://127.0.0.1:${server.address().port}/v1`,
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return google;
}
