import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { GOOGLE_PLACE, SERVER_KEY, startGooglePlaces } from '../support/google-places-server.js';
import { startSiteWithStreets } from '../support/street-data.js';

const CAP = 60;
const DAY_MS = 86_400_000;
const PLACE_ID = `google:${GOOGLE_PLACE.id}`;

let site, google;
const get = (path: string, query = {}) =>
  site.visitor.get(`/api/places/${path}?${new URLSearchParams(query)}`);

beforeAll(async () => {
  google = await startGooglePlaces();
  const limits = { GOOGLE_PLACES_DAILY_CAP: String(CAP), GOOGLE_PLACES_TIMEOUT_MS: '3000' };
  const env = { ...google.env, ...limits, SESSION_DAYS: '90' };
  site = await startSiteWithStreets({ env, now: '2027-01-12T18:00:00Z' });
});

beforeEach(() => Object.assign(google, { calls: [], trouble: null }));

afterAll(async () => {
  google.stop();
  await site.stop();
});

describe('Google Places', () => {
  it('searches within the region, without paying for ratings', async () => {
    expect((await get('search', { query: 'taqueria' })).body).toEqual({
      places: [
        {
          place_id: PLACE_ID,
          name: 'Taquería Azul',
          formatted_address: GOOGLE_PLACE.formattedAddress,
          geometry: { location: { lat: 41.8444, lng: -87.7222 } },
          types: ['restaurant', 'food'],
        },
      ],
    });
    expect(google.calls).toMatchObject([
      { body: { pageSize: 20, locationRestriction: { rectangle: { low: { latitude: 41.16 } } } } },
    ]);
  });

  it('asks for nearby places by distance', async () => {
    expect((await get('nearby', { lat: 41.8444, lng: -87.7222 })).body.places).toHaveLength(1);
    expect(google.calls[0].body).toMatchObject({
      rankPreference: 'DISTANCE',
      locationRestriction: { circle: { radius: 100 } },
    });
  });

  it('ends a session of suggestions with the details', async () => {
    const session = randomUUID();
    const { predictions } = (await get('autocomplete', { input: 'taq', session })).body;
    expect(predictions).toMatchObject([
      { place_id: PLACE_ID, description: 'Taquería Azul, Chicago', geometry: null },
    ]);
    expect((await get(`details/${PLACE_ID}`)).body).toMatchObject({
      rating: 4.5,
      user_ratings_total: 120,
    });
    expect(google.calls).toMatchObject([
      {
        body: {
          sessionToken: session,
          locationBias: { circle: { center: { latitude: 41.8781 } } },
        },
      },
      { session },
    ]);
    expect(await site.sql('SELECT * FROM google_place_locations')).toEqual([]);
  });

  it('reads an empty reply as no places', async () => {
    expect((await get('search', { query: 'zzz' })).body).toEqual({ places: [] });
    expect((await get('nearby', { lat: 41.7, lng: -87.7 })).body).toEqual({ places: [] });
    expect((await get('autocomplete', { input: 'zzz' })).body).toEqual({ predictions: [] });
    expect((await get('details/google:gone')).status).toBe(404);
  });

  it('is not asked for a place whose words will be stored', async () => {
    const { body } = await get('autocomplete', { input: '26th and Pulaski', scope: 'local' });
    expect(body.predictions[0].place_id).toMatch(/^osm:/);
    await site.visitor.post('/api/places/nearest-corner', { lat: 41.8443, lng: -87.7245 });
    expect(google.calls).toEqual([]);
  });

  it.each(['refusal', 'nonsense', 'silence'])(
    'gives local results or an error on %s',
    async (trouble) => {
      google.trouble = trouble;
      const [known, unknown, details] = await Promise.all([
        get('search', { query: 'rosas' }),
        get('autocomplete', { input: 'taq' }),
        get(`details/${PLACE_ID}`),
      ]);
      expect(known.body).toMatchObject({
        places: [{ name: 'Rosa’s Kitchen' }],
        fallback_reason: 'place_search_unavailable',
      });
      for (const { status, body } of [unknown, details]) {
        expect([status, body.code]).toEqual([503, 'place_search_unavailable']);
      }
    },
  );

  it('keeps the server key out of replies and the log', async () => {
    google.trouble = 'refusal';
    const replies = [
      await get(`details/${PLACE_ID}`),
      await site.visitor.get('/api/google-maps-key'),
    ];
    for (const text of [...replies.map((reply) => reply.text), site.instances[0].output]) {
      expect(text).not.toContain(SERVER_KEY);
    }
  });

  it('stops at the daily cap, and starts again the next day', async () => {
    await site.sql('UPDATE google_place_calls SET calls = $1', [CAP - 3]);
    const replies = await Promise.all(
      Array.from({ length: 10 }, () => get('search', { query: 'taq' })),
    );
    expect(google.calls).toHaveLength(3);
    expect(replies.filter(({ body }) => body.code === 'place_search_capped')).toHaveLength(7);

    await site.advanceClock(DAY_MS);
    expect((await get('search', { query: 'taq' })).status).toBe(200);
  });

  it("keeps a rated place's coordinates alone, and for under 30 days", async () => {
    const rating = { place_id: PLACE_ID, rating: 5, support_category: 'mutual-aid' };
    expect((await site.superAdmin.post('/api/safety-ratings', rating)).status).toBeLessThan(300);
    await site.visitor.get('/api/places-with-ratings');
    google.calls = [];
    expect((await site.visitor.get('/api/places-with-ratings')).text).toContain('41.8444');
    expect(google.calls).toEqual([]);
    expect(await site.sql('SELECT * FROM google_place_locations')).toEqual([
      { place_id: PLACE_ID, latitude: 41.8444, longitude: -87.7222, fetched_at: expect.anything() },
    ]);

    await site.advanceClock(29.5 * DAY_MS);
    google.trouble = 'refusal';
    await site.runJob('google-place-locations');
    expect(await site.sql('SELECT * FROM google_place_locations')).toEqual([]);
  });
});
