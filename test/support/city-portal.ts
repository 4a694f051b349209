import { once } from 'node:events';
import { createServer } from 'node:http';

/** Bytes to serve, a status to fail with, or a promise of either to wait for. */
type Answer = Buffer | string | number | 'cut short';

const square = (west: number, south: number) => [
  [
    [west, south],
    [west + 0.1, south],
    [west + 0.1, south + 0.1],
    [west, south + 0.1],
    [west, south],
  ],
];

export const SMALL_DATA_SETS = {
  'igwz-8jzy': JSON.stringify({
    type: 'FeatureCollection',
    features: [
      {
        type: 'Feature',
        properties: { community: 'SOUTH LAWNDALE' },
        geometry: { type: 'Polygon', coordinates: square(-87.8, 41.8) },
      },
    ],
  }),
  'h243-v2q5':
    'SITE TYPE,SITE NAME,ADDRESS,LOCATION\nPolice Station,District 10,3315 W Ogden Ave,"(41.8567, -87.7084)"',
  'msrk-w9ih':
    'SITE TYPE,SITE NAME,ADDRESS,LOCATION\nPolice Station,District 10,3315 W Ogden Ave,"(41.8567, -87.7084)"',
  'cjg8-dbka':
    'Facility,Address\nWest Side Clinic,"10 S Kedzie Ave60612\n(39.5, -99.1)"\nSouth Side Clinic,20 E 63rd St',
};

/** Socrata's download addresses, on loopback. A data set that is not in `answers` is retired. */
export async function startCityPortal(answers: Record<string, Answer | Promise<Answer>>) {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    requests.push(request.url);
    const [, csv, geoJson] =
      /^\/api\/views\/([\w-]+)\/rows\.csv\?accessType=DOWNLOAD$|^\/resource\/([\w-]+)\.geojson\?\$limit=\d+$/.exec(
        request.url,
      ) ?? [];
    const answer = (await answers[csv ?? geoJson]) ?? 404;
    if (typeof answer === 'number') response.writeHead(answer).end('{"error":true}');
    else if (answer !== 'cut short') response.end(answer);
    else
      response
        .writeHead(200, { 'content-length': 9999 })
        .write('Name,Address\nHalf,1 N', () => response.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    env: { CITY_DATA_URL: `http://127.0.0.1:${server.address().port}` },
    answers,
    requests,
    /** Makes a data set's download wait until the function that is returned is called. */
    hold(id: string) {
      const answer = answers[id];
      let release;
      answers[id] = new Promise((resolve) => (release = () => resolve(answer)));
      return release;
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
