import { readFileSync } from 'node:fs';

// Relative to this file's place in dist/.
const manifest = new URL('../../../../package.json', import.meta.url);

export const VERSION = (JSON.parse(readFileSync(manifest, 'utf8')) as { version: string }).version;
