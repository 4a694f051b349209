import { fileURLToPath } from 'node:url';
import { startSite, type TestSite } from './site.js';

export const extractFixture = (name: string) =>
  fileURLToPath(new URL(`../fixtures/streets/${name}.osm.pbf`, import.meta.url));

/** A routable grid from Cermak to 31st and Kostner to Kedzie. make-extracts.js lists its places. */
export const SMALL_EXTRACT = extractFixture('little-village');

/** The running site answers from the new data at once. */
export async function buildStreets(site: TestSite, extract = SMALL_EXTRACT) {
  const { code, stderr } = await site.command(['streets', 'build', extract]);
  if (code !== 0) throw new Error(`Could not build street data: ${stderr}`);
}

export async function startSiteWithStreets(options = {}, extract = SMALL_EXTRACT) {
  const site = await startSite(options);
  try {
    await buildStreets(site, extract);
    return site;
  } catch (error) {
    await site.stop();
    throw error;
  }
}
