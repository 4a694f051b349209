import { afterAll, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#common/time/durations.js';
import { startSite } from '../support/site.js';
import {
  feedItem,
  imagesEmbed,
  instagramMedia,
  json,
  MEDIA_PATH,
  silence,
  startSocialServer,
} from '../support/social-server.js';

const NEWS = 'blockclubchi.bsky.social';
const REFRESH_PATH = '/refresh_access_token';

let site, social, elsewhere;

beforeAll(async () => {
  [social, elsewhere] = await Promise.all([startSocialServer(), startSocialServer()]);
  const env = { ...social.env, INSTAGRAM_ACCESS_TOKEN: 'secret-seed', SOCIAL_TIMEOUT_MS: '3000' };
  site = await startSite({ env, founder: false });
});
afterAll(() => Promise.all([site?.stop(), social.stop(), elsewhere.stop()]));

const outliveCache = () => site.advanceClock(3 * MINUTE_MS);
beforeEach(outliveCache);

const bluesky = (query = '') => site.visitor.get(`/api/bluesky-feed?${query}`);
const instagram = () => site.visitor.get('/api/instagram-feed');

describe('Bluesky', () => {
  it('gives the default source’s posts in the public shape', async () => {
    const counts = { replyCount: 1, repostCount: 2, likeCount: 3 };
    social.setFeed(NEWS, [feedItem('abc', 'Hello \u0000', counts)]);
    const { body } = await bluesky();
    expect(body.posts).toMatchObject([
      {
        id: 'at://did:plc:news/app.bsky.feed.post/abc',
        cid: 'cid-abc',
        url: 'https://bsky.app/profile/did:plc:news/post/abc',
        username: 'news.example',
        author: { displayName: 'Example News', avatar: null, did: 'did:plc:news' },
        createdAt: '2026-11-20T15:00:00.000Z',
        text: 'Hello \u0000',
        isFallback: false,
        ...counts,
      },
    ]);
    expect(social.requestsFor(NEWS)[0].url.searchParams.get('filter')).toBe('posts_no_replies');
  });

  it('fetches once for a thousand readers, whatever limit each asks for', async () => {
    social.setFeed(
      NEWS,
      Array.from({ length: 30 }, (_, index) => feedItem(`p${index}`, 'Text')),
    );
    const before = social.requestsFor(NEWS).length;
    const limits = Array.from({ length: 200 }, (_, reader) => 1 + (reader % 3));
    for (let wave = 0; wave < 5; wave++) {
      const replies = await Promise.all(
        limits.map((limit) => bluesky(`type=ice-sightings&limit=${limit}`)),
      );
      expect(replies.map(({ body }) => body.posts.length)).toEqual(limits);
    }
    expect((await bluesky()).body.posts).toHaveLength(25);
    expect(social.requestsFor(NEWS)).toHaveLength(before + 1);
  });

  it('lets a deleted post go', async () => {
    social.setFeed(NEWS, []);
    expect((await bluesky()).body).toMatchObject({ posts: [], isFallback: false });
  });

  it.each([
    ['is throttled', json({ error: 'RateLimitExceeded' }, 429)],
    ['sends a web page', (response) => response.end('<p>Maintenance</p>')],
    ['sends no feed', json({})],
    ['never answers', silence],
  ])('shows a source’s own last good posts, with their time, when it %s', async (_, answer) => {
    social.setFeed(NEWS, [feedItem('good', 'Last good')]);
    const { fetchedAt } = (await bluesky()).body;
    social.answers.set(NEWS, answer);
    await outliveCache();
    const before = social.requestsFor(NEWS).length;
    for (const { body } of [await bluesky(), await bluesky()]) {
      expect(body).toMatchObject({ posts: [{ text: 'Last good', isFallback: true }], fetchedAt });
    }
    expect(social.requestsFor(NEWS)).toHaveLength(before + 1);
  });

  it('never fills in for a source with another’s posts', async () => {
    const { status, body } = await bluesky('type=unraveled');
    expect([status, body.error]).toEqual([502, 'Failed to load Bluesky feed']);
  });

  it('gives up on posts that are a week old', async () => {
    social.answers.delete(NEWS);
    await site.advanceClock(7 * DAY_MS);
    expect((await bluesky()).status).toBe(502);
    await site.runJob('social-fallback-erasure');
    expect(await site.sql('SELECT name FROM social_feeds')).toEqual([]);
  });

  it.each(['type=someone.else', 'limit=0', 'limit=101', 'limit=many'])(
    'refuses %s',
    async (query) => {
      const { status, body } = await bluesky(query);
      expect([status, Object.keys(body.fields)]).toEqual([400, [query.split('=')[0]]]);
    },
  );
});

describe('the picture relay', () => {
  async function pathsOf(...addresses) {
    social.setFeed(NEWS, [feedItem('pictures', '', { embed: imagesEmbed(...addresses) })]);
    return (await bluesky()).body.posts[0].images.map(({ fullsize }) => fullsize);
  }
  const redirect = (location) => (response) =>
    response.writeHead(302, { location: location() }).end();

  it('fetches a picture once, and says nothing of its readers', async () => {
    const [path] = await pathsOf(`${social.origin}/img/once`);
    const reader = { 'user-agent': 'Reader', cookie: 'Reader', referer: 'http://127.0.0.1/Reader' };
    const replies = await Promise.all([1, 2, 3].map(() => site.visitor.get(path, reader)));
    for (const { bytes, headers } of replies) {
      expect([bytes.equals(social.jpeg), headers.get('content-type')]).toEqual([
        true,
        'image/jpeg',
      ]);
    }
    const fetches = social.requestsFor('/img/once');
    expect(fetches).toHaveLength(1);
    expect(JSON.stringify(fetches[0].headers)).not.toContain('Reader');
  });

  it('leaves out a picture on an unknown host', async () => {
    expect(await pathsOf(`${elsewhere.origin}/img/a`)).toEqual([]);
  });

  it('serves only pictures that are in a feed now', async () => {
    const [path] = await pathsOf(`${social.origin}/img/deleted`);
    expect((await site.visitor.get(path)).status).toBe(200);
    await outliveCache();
    await pathsOf();
    for (const missing of [path, path.replace(/\w+$/, 'constructor'), '/api/social/images/a/b']) {
      expect((await site.visitor.get(missing)).status).toBe(404);
    }
  });

  it.each([
    ['redirects-here', 200, redirect(() => '/img/moved')],
    ['redirects-away', 502, redirect(() => `${elsewhere.origin}/img/away`)],
    ['redirects-for-ever', 502, redirect(() => '/img/redirects-for-ever')],
    ['is-svg', 502, (response) => response.setHeader('content-type', 'image/jpeg').end('<svg/>')],
    ['is-too-large', 502, (response) => response.end(Buffer.concat([social.jpeg], 9 << 20))],
  ])('answers for a picture that %s with %d', async (name, status, answer) => {
    social.answers.set(`/img/${name}`, answer);
    const [path] = await pathsOf(`${social.origin}/img/${name}`);
    expect((await site.visitor.get(path)).status).toBe(status);
    expect(elsewhere.requestsFor('/img/away')).toEqual([]);
  });
});

describe('Instagram, through the life of a token', () => {
  const tokensSentTo = (path) =>
    social.requestsFor(path).map(({ url }) => url.searchParams.get('access_token'));
  const refreshTo = (token) =>
    social.answers.set(REFRESH_PATH, json({ access_token: token, expires_in: 5_184_000 }));
  const graphError = (code) => json({ error: { message: 'Bad token secret-seed', code } }, 400);
  const setMedia = (data) =>
    social.answers.set(
      MEDIA_PATH,
      json({ data, paging: { next: `${social.origin}/?access_token=secret-seed` } }),
    );

  it('fails plainly when it has nothing to show', async () => {
    social.answers.set(MEDIA_PATH, graphError(4));
    const { status, body } = await instagram();
    expect([status, body.error]).toEqual([502, 'Failed to load Instagram posts']);
  });

  it('gives 12 posts, though the token is too young to refresh', async () => {
    const media = (id, more) => instagramMedia(social.origin, id, more);
    setMedia([
      media('film', { media_type: 'VIDEO', thumbnail_url: `${social.origin}/img/still` }),
      media('bare', { media_url: undefined, like_count: undefined, caption: undefined }),
      ...Array.from({ length: 12 }, (_, index) => media(`p${index}`)),
    ]);
    const { body, text } = await instagram();
    expect(body.setup_required).toBe(false);
    expect(body.posts).toHaveLength(12);
    expect(body.posts.slice(0, 2)).toMatchObject([
      {
        media_type: 'VIDEO',
        likes_count: 12,
        comments_count: 3,
        timestamp: '2026-11-20T15:00:00.000Z',
      },
      { media_url: null, likes_count: null, caption: '' },
    ]);
    expect(text).not.toContain('secret');
    await site.visitor.get(body.posts[0].media_url);
    expect(social.requestsFor('/img/still')).toHaveLength(1);
    expect(tokensSentTo(REFRESH_PATH)).toEqual(['secret-seed']);
  });

  it('refreshes the token once a week, with no reader', async () => {
    refreshTo('secret-second');
    await site.advanceClock(7 * HOUR_MS);
    await site.runJob('instagram-token-refresh');
    await site.advanceClock(DAY_MS);
    await site.runJob('instagram-token-refresh');
    refreshTo('secret-third');
    await site.advanceClock(7 * DAY_MS);
    await site.runJob('instagram-token-refresh');
    await instagram();
    expect(tokensSentTo(REFRESH_PATH)).toEqual(['secret-seed', 'secret-seed', 'secret-second']);
    expect(tokensSentTo(MEDIA_PATH).at(-1)).toBe('secret-third');
  });

  it('keeps the token and the last posts through a restart, and asks for setup when refused', async () => {
    social.answers.set(MEDIA_PATH, graphError(190));
    await site.instances[0].stop();
    await site.instances[0].start();
    const { body, text } = await instagram();
    expect(tokensSentTo(MEDIA_PATH).at(-1)).toBe('secret-third');
    expect(body).toMatchObject({
      setup_required: true,
      setup_reason: 'token_refused',
      isFallback: true,
    });
    expect(body.posts).toHaveLength(12);
    expect(text + site.instances[0].output).not.toContain('secret-');
  });

  it('takes a new token from the setting, and drops the old account’s posts', async () => {
    social.answers.delete(REFRESH_PATH);
    await site.instances[0].stop();
    site.instances[0].env.INSTAGRAM_ACCESS_TOKEN = 'secret-other';
    await site.instances[0].start();
    expect((await instagram()).body).toMatchObject({ posts: [], setup_required: true });
    expect(tokensSentTo(MEDIA_PATH).at(-1)).toBe('secret-other');
  });
});
