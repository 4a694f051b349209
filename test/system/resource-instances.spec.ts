import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { describeOnCluster } from '../support/needs.js';
import { startSiteWithStreets } from '../support/street-data.js';
import { until } from '../support/until.js';

describeOnCluster('the directory on two instances', () => {
  let site;
  let category_id;
  const add = async (details) =>
    (await site.superAdmin.post('/api/admin/resources', { category_id, ...details })).body.resource;
  const edit = ({ id }, changes) => site.superAdmin.patch(`/api/admin/resources/${id}`, changes);
  const elsewhere = async ({ id }, query = '') =>
    (await site.visitor.on(site.instances[1]).get(`/api/resources${query}`)).body.find(
      (each) => each.id === id,
    );
  const pinned = (resource) => until(async () => (await elsewhere(resource)).latitude !== null);

  beforeAll(async () => {
    site = await startSiteWithStreets({ instances: 2 });
    category_id = (await site.visitor.get('/api/resource-categories')).body[0].id;
  });
  afterAll(() => site?.stop());

  it('shows on one, at once, what was written on the other', async () => {
    const resource = await add({ name: 'Pantry 0' });
    for (let round = 1; round <= 20; round++) {
      // A read that races the write must not leave its older list behind.
      await Promise.all([
        elsewhere(resource),
        edit(resource, { name: `Pantry ${round}` }),
        elsewhere(resource),
      ]);
      const seen = await Promise.all([elsewhere(resource), elsewhere(resource, '?q=pantry')]);
      expect(seen.map(({ name }) => name)).toEqual([`Pantry ${round}`, `Pantry ${round}`]);
    }
  });

  it('pins an address, but not one that is withheld or whose pin an admin removed', async () => {
    const address = '3950 W 26th St';
    const shelter = await add({ name: 'Shelter', address, address_withheld: true });
    const corrected = await add({ name: 'Corrected', address });
    await pinned(corrected);
    await edit(corrected, { latitude: null, longitude: null });
    await pinned(await add({ name: 'Later', address }));
    expect([(await elsewhere(shelter)).latitude, (await elsewhere(corrected)).latitude]).toEqual([
      null,
      null,
    ]);
  });

  it('drops a pin found from an address when the address changes', async () => {
    const resource = await add({ name: 'Moving', address: '3950 W 26th St' });
    await pinned(resource);
    await edit(resource, { address: 'Ask at the church' });
    expect((await elsewhere(resource)).latitude).toBeNull();
  });
});
