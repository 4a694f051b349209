import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sharp from 'sharp';

export type Answer = (response: ServerResponse, url: URL) => void;

export const json =
  (body: unknown, status = 200): Answer =>
  (response) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
export const silence: Answer = () => {};

export const MEDIA_PATH = '/v25.0/me/media';

/** Stands in for Bluesky, Instagram and their picture hosts. */
export async function startSocialServer() {
  const jpeg = await sharp({
    create: { width: 640, height: 480, channels: 3, background: '#5b8a9c' },
  })
    .jpeg()
    .toBuffer();
  const requests: { key: string; url: URL; headers: IncomingMessage['headers'] }[] = [];
  /** By Bluesky handle, or else by path. Anything under /img/ is a picture unless set here. */
  const answers = new Map<string, Answer>();

  const server = createServer((request, response) => {
    const url = new URL(request.url, origin);
    const isAuthorFeed = url.pathname === '/xrpc/app.bsky.feed.getAuthorFeed';
    const key = isAuthorFeed ? url.searchParams.get('actor') : url.pathname;
    requests.push({ key, url, headers: request.headers });
    if (answers.has(key)) return answers.get(key)(response, url);
    if (key.startsWith('/img/')) return response.end(jpeg);
    json({ error: 'InvalidRequest', message: 'Profile not found' }, 400)(response, url);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    origin,
    jpeg,
    answers,
    env: { BLUESKY_URL: origin, INSTAGRAM_URL: origin, SOCIAL_IMAGE_ORIGINS: origin },
    requestsFor: (wanted: string) => requests.filter(({ key }) => key === wanted),
    setFeed: (handle: string, items: unknown[]) => answers.set(handle, json({ feed: items })),
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

export const AUTHOR = { did: 'did:plc:news', handle: 'news.example', displayName: 'Example News' };

/** An item of an author feed. `more` overrides fields of its post. */
export function feedItem(
  key: string,
  text: string,
  { record = {}, reason = undefined, ...more } = {},
) {
  const post = {
    uri: `at://${AUTHOR.did}/app.bsky.feed.post/${key}`,
    cid: `cid-${key}`,
    author: AUTHOR,
    record: { text, createdAt: '2026-11-20T15:00:00.000Z', ...record },
    ...more,
  };
  return { post, reason };
}

export function quoting({ post: { record, embed, ...post } }) {
  const view = { $type: 'app.bsky.embed.record#viewRecord', ...post, value: record };
  return { $type: 'app.bsky.embed.record#view', record: { ...view, embeds: embed && [embed] } };
}

export function imagesEmbed(...addresses: string[]) {
  const images = addresses.map((address, index) => ({
    thumb: address,
    fullsize: address,
    alt: `Picture ${index + 1}`,
  }));
  return { $type: 'app.bsky.embed.images#view', images };
}

export function instagramMedia(origin: string, id: string, more = {}) {
  return {
    id,
    caption: `Caption ${id}`,
    media_type: 'IMAGE',
    media_url: `${origin}/img/${id}.jpg?signature=abc`,
    permalink: `https://www.instagram.com/p/${id}/`,
    timestamp: '2026-11-20T15:00:00+0000',
    username: 'example_org',
    like_count: 12,
    comments_count: 3,
    ...more,
  };
}
