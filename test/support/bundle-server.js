// Node takes over two seconds to find and load the server's few thousand files, and the tests start
// it a hundred times. The command, package and chaos tests still run the files as they are shipped.
import { readFile } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

/** The server finds its workers, migrations and pages by where its own files are. */
const keepLocations = {
  name: 'keep-locations',
  setup(bundler) {
    bundler.onLoad({ filter: /dist[\\/]backend[\\/]src[\\/]/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replaceAll(
        'import.meta.url',
        JSON.stringify(pathToFileURL(path)),
      ),
    }));
  },
};

/** Joins server-process.js and all that it imports into one file, and gives its path. */
export async function bundleServer() {
  const outfile = fileURLToPath(new URL('../../.cache/server-process.js', import.meta.url));
  await build({
    entryPoints: [fileURLToPath(new URL('./server-process.js', import.meta.url))],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    keepNames: true,
    external: [
      'sharp',
      '@node-rs/argon2',
      '@nestjs/microservices',
      'class-transformer',
      'class-validator',
    ],
    banner: {
      js: `const require = process.getBuiltinModule('module').createRequire(import.meta.url);`,
    },
    plugins: [keepLocations],
    logLevel: 'error',
  });
  return outfile;
}
