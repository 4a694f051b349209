import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { sharedData } from './site.js';

/** Imports every real file beside the checkout, and the community areas. */
export async function importRealResources(admin) {
  const folder = sharedData('resources');
  const zipped = (path: string) =>
    Buffer.from(
      zipSync(
        Object.fromEntries(readdirSync(path).map((name) => [name, readFileSync(join(path, name))])),
      ),
    );
  await admin.upload(
    '/api/admin/resource-areas',
    readFileSync(sharedData('maps/community-areas.geojson')),
  );
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    const [name, bytes] = entry.isDirectory()
      ? [`${entry.name}.zip`, zipped(path)]
      : [entry.name, readFileSync(path)];
    const { status, text } = await admin.upload('/api/admin/resources/import', bytes, { name });
    if (status >= 300) throw new Error(`${name} was not imported: ${text}`);
  }
}

/** Judged without the parser: the text has a day's name and a digit, or says 24/7. */
export function statesDaysAndTimes(hours: string | null) {
  return (
    /24\/7/.test(hours) ||
    (/\b(mon|tue|wed|thu|fri|sat|sun|sa\b|weekday)/i.test(hours) && /\d/.test(hours))
  );
}
