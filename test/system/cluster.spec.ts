import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { FeedFollower } from '#common/live/feed-follower.js';
import { publish, report } from '../support/alerts.js';
import { describeOnCluster } from '../support/needs.js';
import { startSite } from '../support/site.js';
import { until } from '../support/until.js';

/** What the product promises, with or without Redis. */
const PROMISED_MS = 5000;

describeOnCluster('two instances', () => {
  let site, other;
  beforeAll(async () => {
    site = await startSite({ instances: 2 });
    other = site.instances[1];
  });
  afterAll(() => site.stop());

  const healthOf = async (instance) => (await site.visitor.on(instance).get('/api/health')).body;
  const redisIs = (state) =>
    Promise.all(
      site.instances.map((instance) =>
        until(async () => (await healthOf(instance)).redis === state),
      ),
    );

  it('print the same first-account link when they start together', () => {
    expect(other.firstAccountLink).toBe(site.instances[0].firstAccountLink);
  });

  describe.each(['up', 'down'])('with Redis %s', (redis) => {
    beforeAll(async () => {
      if (redis === 'down') await site.redis.kill();
      await redisIs(redis);
    });

    it('make a client of the other instance current within five seconds', async () => {
      const visitor = site.visitor.on(other);
      const follower = new FeedFollower({
        socket: (await visitor.listen()).socket,
        topic: 'alerts',
        idOf: ({ id }) => id,
        fetchSnapshot: async () => {
          const { alerts, feed, revision } = (await visitor.get('/api/ice-alerts')).body;
          return { items: alerts, feed, revision };
        },
      });
      follower.start();
      try {
        await until(() => follower.view.status === 'live');
        const { id } = await publish(site.superAdmin);
        const shown = await until(
          () => follower.view.items.find((item) => item.id === id),
          PROMISED_MS,
        );
        expect(shown.verified).toBe(true);
      } finally {
        follower.stop();
      }
    });

    const change = (body) => (responder) =>
      site.superAdmin.patch(`/api/admin/users/${responder.user.id}`, body);

    it.each([
      ['demotion', change({ user_type: 'basic' }), 'role_changed'],
      ['suspension', change({ is_active: false }), 'signed_out'],
      ['sign-out', (responder) => responder.post('/api/auth/logout'), 'signed_out'],
    ])('take a socket out of its room within five seconds of a %s', async (_name, act, reason) => {
      const responder = await site.member('rapid_response');
      const listener = await responder.on(other).listen('alerts');
      await act(responder);
      const reset = await until(
        () => listener.events.find(({ name }) => name === 'reset'),
        PROMISED_MS,
      );
      expect(reset).toEqual({ name: 'reset', topic: 'alerts', reason });

      const nearby = site.superAdmin.on(other);
      await report(nearby);
      expect((await listener.subscribe('alerts')).feed).toBe('alerts:public');
      const { id } = await publish(nearby);
      await listener.waitForChange(({ item }) => item.id === id);
      expect(listener.changes).toHaveLength(1);
    });
  });

  it('both outlive the outage, and deliver through Redis again when it returns', async () => {
    expect(site.instances.map(({ isRunning }) => isRunning)).toEqual([true, true]);
    await site.redis.start();
    await redisIs('up');
    const listener = await site.visitor.on(other).listen('alerts');
    const { id } = await publish(site.superAdmin);
    expect((await listener.waitForChange(({ item }) => item.id === id)).op).toBe('upsert');
  });

  it('stop cleanly with sockets open', async () => {
    await other.stop('SIGTERM');
    expect(other.child.exitCode).toBe(0);
  });
});
