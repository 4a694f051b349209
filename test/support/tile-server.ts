import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export type TileServerMood = 'up' | 'failing' | 'silent' | 'web page';

/** A stand-in for OpenFreeMap: a TileJSON at /planet that names dated tile addresses. */
export async function startTileServer() {
  const state = {
    mood: 'up' as TileServerMood,
    edition: '20261201',
    /** Null answers 404. */
    tileAt: (path: string): Buffer | null => Buffer.from(`tile ${path}`),
    requests: [] as { path: string; headers: Record<string, unknown> }[],
  };

  const server = createServer((request, response) => {
    const path = request.url!;
    state.requests.push({ path, headers: request.headers });
    if (state.mood === 'silent') return;
    if (state.mood === 'failing') return void response.writeHead(502).end();
    if (state.mood === 'web page') {
      return void response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Sign in</p>');
    }
    if (path === '/planet') {
      const tiles = [`${origin}/planet/${state.edition}/{z}/{x}/{y}.pbf`];
      return void response.end(JSON.stringify({ tilejson: '3.0.0', tiles, maxzoom: 14 }));
    }
    const tile = state.tileAt(path.replace(/^\/planet\/|\.pbf$/g, ''));
    response.writeHead(tile ? 200 : 404).end(tile);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return Object.assign(state, {
    url: `${origin}/planet`,
    fetchesOf: (tile: string) =>
      state.requests.filter(({ path }) => path.endsWith(`/${tile}.pbf`)).length,
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  });
}

export type TileServer = Awaited<ReturnType<typeof startTileServer>>;
