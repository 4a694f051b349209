// Installs and builds whatever is missing or out of date, so that one command works in a fresh clone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Porchlight needs Node 20.19 or later; this is ${process.version}.`);
  process.exit(1);
}

function digest(paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    if (statSync(path).isDirectory()) readdirSync(path).forEach((name) => add(join(path, name)));
    else if (!/\.spec\.tsx?$/.test(path)) hash.update(path).update(readFileSync(path));
  };
  paths.forEach(add);
  return hash.digest('hex');
}

/** Runs an npm command, unless the stamp shows that it has run on these very inputs. */
function ensure(message, stamp, inputs, command) {
  const wanted = digest(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  console.log(message);
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, wanted);
}

// Every native dependency ships prebuilt, so no package's install script needs to run.
ensure(
  'Installing dependencies…',
  'node_modules/.porchlight-stamp',
  ['package-lock.json'],
  'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
);
if (!process.argv.includes('--no-build')) {
  ensure(
    'Building…',
    'dist/.stamp',
    ['backend', 'common', 'frontend', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'],
    'npm run --silent build',
  );
}
