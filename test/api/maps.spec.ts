import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { archiveOf } from '../support/pmtiles-archive.js';
import { startSite } from '../support/site.js';
import { startTileServer } from '../support/tile-server.js';
import { until } from '../support/until.js';

const folder = mkdtempSync(join(tmpdir(), 'basemap-'));
let site, upstream;

const tile = (path: string, headers?) => site.visitor.get(`/api/map/tiles/${path}`, headers);

async function restartWith(env) {
  const [instance] = site.instances;
  await instance.stop();
  Object.assign(instance.env, env);
  await instance.start();
}

beforeAll(async () => {
  upstream = await startTileServer();
  site = await startSite({ founder: false, env: { MAP_TILES_URL: upstream.url } });
});

afterAll(async () => {
  await site?.stop();
  await upstream?.stop();
  rmSync(folder, { recursive: true });
});

describe('with no settings but a tile server', () => {
  it('asks the tile server for nothing at start', () => {
    expect(upstream.requests).toEqual([]);
  });

  it('answers that there is no Google key', async () => {
    const { status, body } = await site.visitor.get('/api/google-maps-key');
    expect({ status, body }).toEqual({ status: 200, body: { apiKey: null } });
  });

  it('describes the region’s tiles at our own origin', async () => {
    expect((await site.visitor.get('/api/map/tiles.json')).body).toEqual({
      tilejson: '3.0.0',
      tiles: ['/api/map/tiles/{z}/{x}/{y}'],
      minzoom: 0,
      maxzoom: 14,
      bounds: [-88.71, 41.16, -87.2, 42.5],
    });
  });

  it('relays a tile, and tells the tile server nothing about the visitor', async () => {
    const visitor = { 'user-agent': 'a-phone', 'x-forwarded-for': '192.0.2.7', cookie: 'a=b' };
    const reply = await tile('14/4202/6090', visitor);

    expect(reply.text).toBe('tile 20261201/14/4202/6090');
    expect(reply.headers.get('content-encoding')).toBe('gzip');
    expect(reply.headers.get('cache-control')).toMatch(/^private, max-age/);
    expect(JSON.stringify(upstream.requests)).not.toMatch(/a-phone|192\.0\.2\.7|a=b/);
  });

  it('unpacks a tile for a client that takes no gzip', async () => {
    const response = await new Promise((resolve) => {
      get(`${site.url}/api/map/tiles/14/4202/6090`, resolve);
    });
    expect(await text(response)).toBe('tile 20261201/14/4202/6090');
  });

  it.each([
    ['in New York', '14/4824/6157'],
    ['just west of the region', '14/4153/6090'],
    ['deeper than the tiles go', '15/8404/12180'],
    ['at an absurd zoom', '9999999/0/0'],
    ['off the edge of the world', '0/1/0'],
    ['that is not a number', '14/x/6090'],
    ['with a negative number', '14/-1/6090'],
  ])('refuses a tile %s without asking for it', async (_, path) => {
    const before = upstream.requests.length;
    expect((await tile(path)).status).toBe(404);
    expect(upstream.requests).toHaveLength(before);
  });

  it('serves the tiles that merely touch the region', async () => {
    expect((await tile('14/4154/6090')).status).toBe(200);
    expect((await tile('0/0/0')).status).toBe(200);
  });

  it('serves what it holds through an outage, says so for the rest, and logs no tile', async () => {
    upstream.mood = 'failing';
    expect((await tile('14/4202/6090')).status).toBe(200);
    const missing = await tile('14/4203/6091');
    expect([missing.status, missing.body.code]).toEqual([503, 'tiles_unavailable']);

    await until(() => site.instances[0].output.includes('Map tiles could not be read'));
    expect(site.instances[0].output).not.toMatch(/14\/420\d/);

    upstream.mood = 'up';
    expect((await tile('14/4203/6091')).status).toBe(200);
  });
});

describe('with a basemap file and a Google key', () => {
  const file = join(folder, 'city.pmtiles');

  it('does not start on a file that is not a map, and says why', async () => {
    writeFileSync(file, '<html>Not found</html>');
    await expect(restartWith({ BASEMAP_FILE: file })).rejects.toThrow(
      /BASEMAP_FILE .* is not a PMTiles file/,
    );
  });

  it('serves the file’s tiles, and never asks the tile server', async () => {
    writeFileSync(file, archiveOf([14, 4202, 6090], Buffer.from('our streets')));
    const before = upstream.requests.length;
    await restartWith({ BASEMAP_FILE: file, GOOGLE_MAPS_BROWSER_KEY: 'browser-key' });

    expect((await tile('14/4202/6090')).text).toBe('our streets');
    expect((await tile('14/4203/6090')).status).toBe(204);
    expect(upstream.requests).toHaveLength(before);
  });

  it('gives out the browser key', async () => {
    expect((await site.visitor.get('/api/google-maps-key')).body.apiKey).toBe('browser-key');
  });
});
