import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';

const scripts = readdirSync(new URL('../../dist/frontend/assets', import.meta.url)).filter((name) =>
  name.endsWith('.js'),
);

const anyScript = new RegExp(scripts.join('|'), 'g');

/**
 * Stands in front of a site. After `release()` it serves the build as a new one would be served:
 * every script has another name, and the old names are gone. Like a poor connection, it fails the
 * first request for one script.
 */
export async function startReleaseProxy(siteUrl: string) {
  let released = false;
  let failedOnce = false;
  const rename = (text: string) =>
    text.replace(anyScript, 'next.$&').replace('release-', 'release-next-');

  const server = createServer(async (request, response) => {
    const isOldScript = scripts.some((name) => request.url === `/assets/${name}`);
    if (released && isOldScript) return response.writeHead(404).end();
    if (!failedOnce && request.url.includes('/desk-page-')) {
      failedOnce = true;
      return response.writeHead(502).end();
    }
    const upstream = await fetch(siteUrl + request.url.replace('/next.', '/')).catch(() => null);
    if (!upstream) return response.writeHead(502).end();
    const type = upstream.headers.get('content-type') ?? '';
    const bytes = Buffer.from(await upstream.arrayBuffer());
    response.writeHead(upstream.status, { 'Content-Type': type, 'Cache-Control': 'no-store' });
    response.end(released && /html|javascript/.test(type) ? rename(bytes.toString()) : bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    release: () => void (released = true),
    stop: () => server.close().closeAllConnections(),
  };
}
