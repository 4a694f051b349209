import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import sharp from 'sharp';
import { HOUR_MS, MINUTE_MS } from '#common/time/durations.js';
import { publish, report, sighting, verify } from '../support/alerts.js';
import { uploadPhoto } from '../support/photos.js';
import { startSite } from '../support/site.js';

let site, member, first, second;
beforeAll(async () => {
  site = await startSite();
  member = await site.member();
  first = await site.member('rapid_response', { username: 'First responder' });
  second = await site.member('rapid_response', { username: 'Second responder' });
});
afterAll(() => site.stop());

const on = (id, action = '') => `/api/ice-alerts/${id}${action && '/'}${action}`;
const find = async (viewer, path, key, id) =>
  (await viewer.get(path)).body[key].find((each) => each.id === id);
const alertSeenBy = (viewer, id) => find(viewer, '/api/ice-alerts', 'alerts', id);
const correctionOf = (id) => find(site.visitor, '/api/ice-alerts/corrections', 'corrections', id);

describe('deciding', () => {
  it('tells the second of two responders who decide at once', async () => {
    const { id } = await report(member);
    const { version } = (await alertSeenBy(first, id)).review;
    const replies = await Promise.all([
      first.patch(on(id, 'verify'), { verified: true, version }),
      second.post(on(id, 'dismiss'), { version }),
    ]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(Boolean(await alertSeenBy(site.visitor, id))).toBe(replies[0].status === 200);
  });

  it('merges duplicates into one alert that counts its reports and outlasts a withdrawal', async () => {
    const photo = await uploadPhoto(member);
    const kept = await report(member, { duration_hours: 2, image_url: photo });
    const duplicates = [await report(member, { duration_hours: 8 }), await report(member)];
    await verify(first, kept.id);
    await first.post(on(kept.id, 'merge'), { duplicates: duplicates.map(({ id }) => id) });
    expect(await alertSeenBy(site.visitor, kept.id)).toMatchObject({
      reportCount: 3,
      expiresAt: duplicates[0].expiresAt,
    });
    expect(await alertSeenBy(first, duplicates[0].id)).toBeUndefined();
    expect(await correctionOf(duplicates[0].id)).toBeUndefined();

    await member.post(on(kept.id, 'withdraw'));
    await member.post(on(kept.id, 'withdraw'));
    expect((await alertSeenBy(site.visitor, kept.id)).reportCount).toBe(2);
    expect((await first.get(photo)).status).toBe(404);
  });

  it('never merges a public alert into a hidden one', async () => {
    const [hidden, shown] = [await report(member), await publish(first)];
    const reply = await first.post(on(hidden.id, 'merge'), { duplicates: [shown.id] });
    expect(reply.body.code).toBe('keep_the_verified');
    expect(await alertSeenBy(site.visitor, shown.id)).toBeDefined();
  });

  it('corrects and extends an alert, within limits', async () => {
    const { id, expiresAt } = await publish(first, { description: 'Two vans' });
    await second.patch(on(id), { latitude: 41.85, description: null });
    await second.post(on(id, 'extend'), { hours: 12 });
    expect((await second.patch(on(id), { latitude: 39 })).status).toBe(400);
    expect((await second.post(on(id, 'extend'), { hours: 12 })).body.code).toBe('extended_too_far');
    expect(await alertSeenBy(site.visitor, id)).toMatchObject({
      latitude: 41.85,
      description: null,
      locationDescription: '26th and Pulaski',
      expiresAt: new Date(Date.parse(expiresAt) + 12 * HOUR_MS).toISOString(),
    });
  });

  it("keeps a private edit out of a withdrawn alert's notice, and takes the old words down", async () => {
    const { id } = await publish(first);
    await verify(first, id, false);
    await first.patch(on(id), { description: 'A private note' });
    expect((await correctionOf(id)).locationDescription).toBe('26th and Pulaski');
    await first.patch(on(id), { location_description: 'A private note' });
    await first.post(on(id, 'dismiss'), {});
    expect(await correctionOf(id)).toMatchObject({
      outcome: 'withdrawn',
      locationDescription: null,
    });
  });

  it('crops and blacks out a photo, and erases the original', async () => {
    const original = await uploadPhoto(member);
    const { id } = await report(member, { image_url: original });
    await first.patch(on(id, 'photo'), { approved: true });
    const { body } = await first.post(on(id, 'photo/redact'), {
      crop: { x: 0.5, y: 0, width: 0.5, height: 1 },
      blackouts: [{ x: 0.5, y: 0, width: 0.9, height: 0.5 }],
    });
    expect(body.alert.photoApproved).toBe(false);
    const { data, info } = await sharp((await first.get(body.alert.imageUrl)).bytes)
      .greyscale()
      .raw()
      .toBuffer({ resolveWithObject: true });
    expect([info.width, info.height, data[75 * 200 + 100], data[225 * 200 + 100]]).toEqual([
      200, 300, 0, 255,
    ]);
    expect(
      await site.sql('SELECT 1 FROM alert_photos WHERE id = $1', [original.split('/').pop()]),
    ).toEqual([]);
  });
});

describe('the log and pauses', () => {
  it('pauses the author of a false report without naming them, until a super admin lifts it', async () => {
    const hoaxer = await site.member('basic', { username: 'Unnamed hoaxer' });
    const { id } = await report(hoaxer);
    expect((await first.post(on(id, 'pause-author'))).body.code).toBe('dismiss_first');
    await first.post(on(id, 'dismiss'), {});
    await first.post(on(id, 'pause-author'));
    await second.post(on(id, 'pause-author'));
    expect((await hoaxer.post('/api/ice-alerts', sighting())).body.code).toBe('reporting_paused');
    expect((await hoaxer.post('/api/invites/create')).body.code).toBe('invites_paused');

    const [log, pauses] = [
      await first.get('/api/desk/decisions'),
      await site.superAdmin.get('/api/desk/pauses'),
    ];
    expect(log.body.decisions.slice(0, 2)).toMatchObject([
      { action: 'author_paused', responder: 'First responder', alertId: id },
      { action: 'dismissed', responder: 'First responder', alertId: id },
    ]);
    expect(log.text + pauses.text).not.toMatch(
      new RegExp(`${hoaxer.user.id}|hoaxer|${hoaxer.user.email}`),
    );

    expect(pauses.body.pauses).toHaveLength(1);
    await site.superAdmin.delete(`/api/desk/pauses/${pauses.body.pauses[0].id}`);
    expect((await hoaxer.post('/api/ice-alerts', sighting())).status).toBe(201);
  });

  it('pages through the whole log', async () => {
    await Promise.all(Array.from({ length: 101 }, () => publish(first)));
    const { body: page } = await first.get('/api/desk/decisions');
    const { body: rest } = await first.get(`/api/desk/decisions?after=${page.next}`);
    const [{ count }] = await site.sql('SELECT count(*)::int FROM alert_decisions');
    expect(new Set([...page.decisions, ...rest.decisions].map(({ id }) => id)).size).toBe(count);
    expect([page.decisions[0].responder, rest.next]).toEqual([null, null]);
  });
});

describe('what lapses by itself', () => {
  it('shows a claim to other responders until it lapses', async () => {
    const desk = await second.listen('alerts');
    const { id } = await report(member);
    await first.put(on(id, 'claim'));
    await desk.waitForChange(({ item }) => item?.review.claim?.name === 'First responder');
    expect((await second.put(on(id, 'claim'))).body.code).toBe('already_claimed');

    await site.advanceClock(11 * MINUTE_MS);
    expect((await alertSeenBy(second, id)).review.claim).toBeNull();
    await desk.waitForChange(() => desk.changes.length === 3);
    expect((await second.put(on(id, 'claim'))).status).toBe(200);
  });

  it('shows who is at the desk until they stop saying so', async () => {
    const desk = await second.listen('desk');
    await first.put('/api/desk/presence');
    await first.put('/api/desk/presence');
    expect((await second.get('/api/desk/presence')).body.responders).toEqual([
      { id: first.user.id, name: 'First responder' },
    ]);
    await site.advanceClock(2 * MINUTE_MS);
    await site.runJob('desk-presence');
    await desk.waitForChange(({ op }) => op === 'remove');
    expect(desk.changes.map(({ op }) => op)).toEqual(['upsert', 'remove']);
  });

  it("leads a merged alert's link to the warning for as long as it would have lasted", async () => {
    const now = { reported_at: site.now().toISOString() };
    const [kept, shared] = [await publish(first, now), await publish(first, now)];
    await first.post(on(kept.id, 'merge'), { duplicates: [shared.id] });
    expect(await correctionOf(shared.id)).toMatchObject({
      mergedInto: kept.id,
      expiresAt: shared.expiresAt,
    });
  });

  it('shows an all-clear for two hours, with the place and outcome only', async () => {
    const visitor = await site.visitor.listen('corrections');
    const { id } = await publish(first, { description: 'Two vans' });
    await first.post(on(id, 'end'), {});
    const correction = await correctionOf(id);
    expect(correction.outcome).toBe('all_clear');
    expect(JSON.stringify(correction)).not.toContain('vans');

    await site.advanceClock(2 * HOUR_MS + 1000);
    expect(await correctionOf(id)).toBeUndefined();
    await visitor.waitForChange((change) => change.op === 'remove' && change.id === id);
  });
});
