import { createPublicKey, verify as verifySignature } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#common/time/durations.js';
import { publish, report, verify } from '../support/alerts.js';
import { planCanvass } from '../support/organizing.js';
import { followArea, startPushService } from '../support/push-service.js';
import { startSite } from '../support/site.js';
import { until } from '../support/until.js';

let site, push, member, responder;
beforeAll(async () => {
  push = await startPushService();
  site = await startSite({
    env: { ...push.env, SESSION_DAYS: '365' },
    now: '2027-03-20T14:00:00Z',
  });
  [member, responder] = [await site.member(), await site.member('rapid_response')];
});
beforeEach(() => site.sql('TRUNCATE area_subscriptions, member_subscriptions, outbox'));
afterAll(async () => {
  push.stop();
  await site.stop();
});

const follow = (choice?) => followArea(site.visitor, push, choice);
const seen = (details = {}) => ({ reported_at: site.now().toISOString(), ...details });
const sendAll = () => site.runJob('outbox');
const titlesOn = (device) => device.messages.map(({ title }) => title);

async function followAs(who) {
  const device = push.device();
  const choice = { language: 'en', reports: true, canvasses: true };
  await who.put('/api/notifications/member', { subscription: device.subscription, ...choice });
  return device;
}

describe('following an area', () => {
  it('says nothing until an alert is verified, then tells that area, each in their language', async () => {
    const [english, spanish] = [await follow(), await follow({ language: 'es' })];
    const elsewhere = await follow({ cells: [{ lat: 42, lng: -87.67 }] });
    const { id } = await report(member, { reported_at: '2027-03-20T13:00:00Z' });
    await responder.patch(`/api/ice-alerts/${id}`, { description: 'Two vans' });
    await sendAll();
    expect(english.requests).toEqual([]);

    await verify(responder, id);
    await verify(site.superAdmin, id);
    await sendAll();
    expect(english.messages).toEqual([
      {
        title: 'Verified alert: Checkpoint',
        body: expect.stringMatching(/^26th and Pulaski · Seen at 8:00\sAM$/),
        url: `/alert?id=${id}`,
        tag: id,
        lang: 'en',
      },
    ]);
    expect(titlesOn(spanish)).toEqual(['Alerta verificada: Retén']);
    expect(elsewhere.requests).toEqual([]);

    const remaining = (Date.parse('2027-03-20T17:00:00Z') - site.now()) / 1000;
    const ttl = Number(english.requests[0].headers.ttl);
    expect(ttl).toBeGreaterThanOrEqual(Math.floor(remaining));
    expect(ttl).toBeLessThan(3 * 3600);
  });

  it('signs each push with the key that browsers are given', async () => {
    const device = await follow();
    await publish(responder, seen());
    await sendAll();
    const { publicKey } = (await site.visitor.get('/api/notifications/key')).body;
    const [, signed, signature, key] = /^vapid t=(.+)\.([\w-]+), k=(.+)$/.exec(
      device.requests[0].headers.authorization,
    );
    const point = Buffer.from(publicKey, 'base64url');
    const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) =>
      half.toString('base64url'),
    );
    const verifier = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
    expect(key).toBe(publicKey);
    expect(
      verifySignature(
        'sha256',
        Buffer.from(signed),
        { key: verifier, dsaEncoding: 'ieee-p1363' },
        Buffer.from(signature, 'base64url'),
      ),
    ).toBe(true);
  });

  it('tells the followers of a neighbourhood of an alert, its correction and its all-clear', async () => {
    const ring = [
      [-87.74, 41.83],
      [-87.71, 41.83],
      [-87.71, 41.85],
      [-87.74, 41.85],
      [-87.74, 41.83],
    ];
    const feature = {
      type: 'Feature',
      properties: { name: 'La Villita' },
      geometry: { type: 'Polygon', coordinates: [ring] },
    };
    await site.superAdmin.upload(
      '/api/admin/resource-areas',
      JSON.stringify({ type: 'FeatureCollection', features: [feature] }),
    );
    const device = await follow({ neighbourhoods: ['La Villita'], cells: [] });

    const { id } = await publish(responder, seen());
    await sendAll();
    await responder.patch(`/api/ice-alerts/${id}`, { location_description: '26th and Keeler' });
    await sendAll();
    await responder.post(`/api/ice-alerts/${id}/end`, {});
    await sendAll();
    expect(titlesOn(device)).toEqual([
      'Verified alert: Checkpoint',
      'Corrected alert: Checkpoint',
      'All clear: an alert has ended',
    ]);
  });

  it('stores no exact position and no account, and erases the record when asked', async () => {
    const device = await followArea(member, push, { cells: [{ lat: 41.84426, lng: -87.72455 }] });
    const rows = await site.sql('SELECT * FROM area_subscriptions');
    expect(rows).toMatchObject([{ places: ['cell:41.84,-87.72'] }]);
    expect(JSON.stringify(rows)).not.toContain(member.user.id);
    await site.visitor.post('/api/notifications/unsubscribe', {
      endpoint: device.subscription.endpoint,
    });
    expect(await site.sql('SELECT * FROM area_subscriptions')).toEqual([]);
  });

  it('accepts only known push services, and real keys', async () => {
    const { keys, endpoint } = push.device().subscription;
    const subscribe = (subscription) => follow({ subscription });
    await expect(subscribe({ keys, endpoint: `${site.url}/api/health` })).rejects.toThrow(
      'unknown_push_service',
    );
    await expect(subscribe({ endpoint, keys: { ...keys, p256dh: 'AAAA' } })).rejects.toThrow(
      'invalid_push_keys',
    );
  });
});

describe('when the push service refuses', () => {
  it('notifies one device and removes the other, for which it answers 410', async () => {
    const [dead, alive] = [await follow(), await follow()];
    dead.answer = () => [410];
    await publish(responder, seen());
    await sendAll();
    expect(alive.messages).toHaveLength(1);
    expect(await site.sql('SELECT endpoint FROM area_subscriptions')).toEqual([
      { endpoint: alive.subscription.endpoint },
    ]);
  });

  it('waits as long as a 429 asks, and never sends an alert that was unverified meanwhile', async () => {
    const device = await follow();
    device.answer = () => [429, { 'Retry-After': '600' }];
    const [kept, dropped] = [await publish(responder, seen()), await publish(responder, seen())];
    await sendAll();
    await site.advanceClock(MINUTE_MS);
    await sendAll();
    expect(device.requests).toHaveLength(2);

    device.answer = () => [201];
    await verify(responder, dropped.id, false);
    await sendAll();
    await site.advanceClock(10 * MINUTE_MS);
    await sendAll();
    expect(device.messages.map(({ title, tag }) => [title, tag])).toEqual([
      ['An alert was withdrawn', dropped.id],
      ['Verified alert: Checkpoint', kept.id],
    ]);
  });

  it('reaches everyone once though the server is killed in mid-send, a bounded number at a time', async () => {
    const devices = await Promise.all(Array.from({ length: 40 }, () => follow()));
    const { promise: killed, resolve } = deferred();
    for (const device of devices) device.answer = () => killed.then(() => [201]);
    await publish(responder, seen());
    await until(() => push.open === 24);
    await site.instances[0].stop('SIGKILL');
    await site.advanceClock(MINUTE_MS);
    await site.instances[0].start();
    resolve();
    await sendAll();
    expect(devices.map(({ messages }) => messages.length)).toEqual(devices.map(() => 1));
  });
});

function deferred() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

describe('notifications for members', () => {
  it('tell only responders of a report, with no details, until demotion or sign-out', async () => {
    const [demoted, leaving] = [await site.member('rapid_response'), await site.member('admin')];
    const devices = await Promise.all([responder, demoted, leaving, member].map(followAs));
    await report(member, seen({ description: 'Two vans' }));
    await sendAll();
    expect(devices[0].messages).toEqual([
      {
        title: 'A new report is waiting',
        body: 'Open Porchlight to see it.',
        url: '/desk',
        tag: 'report',
        lang: 'en',
      },
    ]);

    await site.superAdmin.patch(`/api/admin/users/${demoted.user.id}`, { user_type: 'basic' });
    await leaving.post('/api/auth/logout');
    await report(member, seen());
    await sendAll();
    expect(devices.map(({ messages }) => messages.length)).toEqual([2, 1, 1, 0]);
  });

  it('warn the people on a canvass of a verified alert near them, and nobody else', async () => {
    const place = { latitude: 41.95, longitude: -87.7 };
    const [partner, outsider] = [await site.member(), await site.member()];
    const devices = await Promise.all([partner, outsider].map(followAs));
    await planCanvass(member, [partner], place);
    await site.setClock('2027-03-20T15:10:00Z');
    const { id } = await report(member, seen(place));
    await site.runJob('canvass-warnings');
    await sendAll();
    expect(devices[0].requests).toEqual([]);

    await verify(responder, id);
    await sendAll();
    expect(devices.map(titlesOn)).toEqual([['A warning for your team'], []]);
  });
});

it('lets a subscription lapse after 90 days unless it is renewed', async () => {
  const [, renewed] = [await follow(), await follow()];
  await site.advanceClock(89 * DAY_MS);
  await follow({ subscription: renewed.subscription });
  await site.advanceClock(DAY_MS + HOUR_MS);
  await site.runJob('subscription-expiry');
  expect(await site.sql('SELECT endpoint FROM area_subscriptions')).toEqual([
    { endpoint: renewed.subscription.endpoint },
  ]);
});
