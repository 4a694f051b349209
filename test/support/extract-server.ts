import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { SMALL_EXTRACT } from './street-data.js';

/** A download site. While `holding`, it sends half of the extract and waits for `release`. */
export async function startExtractServer() {
  const bytes = readFileSync(SMALL_EXTRACT);
  const half = bytes.length >> 1;
  const held = [];
  const server = createServer(({ url }, response) => {
    if (url === '/moved') return response.writeHead(302, { location: '/city.osm.pbf' }).end();
    if (url === '/page') return response.end('<!DOCTYPE html><title>Downloads</title>');
    if (url !== '/city.osm.pbf' && url !== '/cut-off') return response.writeHead(404).end();
    response.writeHead(200, { 'content-length': bytes.length });
    response.write(bytes.subarray(0, half), () => {
      if (url === '/cut-off') response.destroy();
      else if (site.holding) held.push(response);
      else response.end(bytes.subarray(half));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const site = {
    origin,
    url: `${origin}/city.osm.pbf`,
    holding: false,
    release() {
      site.holding = false;
      for (const response of held.splice(0)) response.end(bytes.subarray(half));
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return site;
}
