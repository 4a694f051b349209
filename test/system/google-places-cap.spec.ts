import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { startGooglePlaces } from '../support/google-places-server.js';
import { describeOnCluster } from '../support/needs.js';
import { startSite } from '../support/site.js';

describeOnCluster('two instances that use Google Places', () => {
  let site, google;

  beforeAll(async () => {
    google = await startGooglePlaces();
    const env = { ...google.env, GOOGLE_PLACES_DAILY_CAP: '5' };
    site = await startSite({ instances: 2, founder: false, env, now: '2027-01-12T18:00:00Z' });
  });

  afterAll(async () => {
    google.stop();
    await site.stop();
  });

  it('share one daily cap', async () => {
    const search = (n: number) =>
      site.visitor.on(site.instances[n % 2]).get('/api/places/search?query=taq');
    const replies = await Promise.all(Array.from({ length: 30 }, (_, n) => search(n)));
    expect(replies.filter(({ body }) => body.code === 'place_search_capped')).toHaveLength(25);
    expect(google.calls).toHaveLength(5);
  });
});
