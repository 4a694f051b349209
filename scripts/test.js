// Runs every test, on each database that this machine can provide. Arguments go to Jest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbedded } from '../dist/backend/src/platform/database/embedded.js';
import { findChromium, findPostgres, findRedis, startPostgres } from './services.js';

const missing = [
  [findPostgres(), 'Postgres is not installed: tests on Postgres and on several instances'],
  [findRedis(), 'Redis is not installed: tests on several instances'],
  [findChromium(), 'Chromium is not installed (or set CHROMIUM_PATH): browser tests'],
].flatMap(([found, consequence]) => (found ? [] : consequence));

if (process.env.CI && missing.length > 0) {
  for (const consequence of missing) console.error(`${consequence} cannot run, and CI needs them.`);
  process.exit(1);
}

const scratch = mkdtempSync(join(tmpdir(), 'porchlight-test-'));
const totals = { passed: 0, failed: 0, skipped: 0 };

async function jest(title, args, env) {
  console.log(`\n=== ${title} ===`);
  const report = join(scratch, 'report.json');
  rmSync(report, { force: true });
  const child = spawn(
    process.execPath,
    [
      '--experimental-vm-modules',
      '--disable-warning=ExperimentalWarning',
      'node_modules/jest/bin/jest.js',
      ...process.argv.slice(2),
      `--maxWorkers=${Math.min(availableParallelism(), 4)}`,
      '--passWithNoTests',
      '--json',
      `--outputFile=${report}`,
      ...args,
    ],
    { stdio: 'inherit', env: { ...process.env, ...env } },
  );
  const [code] = await once(child, 'exit');
  if (code !== 0) process.exitCode = 1;
  if (!existsSync(report)) return;
  const result = JSON.parse(readFileSync(report, 'utf8'));
  totals.passed += result.numPassedTests;
  totals.failed += result.numFailedTests + result.numRuntimeErrorTestSuites;
  totals.skipped += result.numPendingTests;
}

const postgres = findPostgres() && (await startPostgres());
try {
  const template = join(scratch, 'embedded');
  await (await startEmbedded(template)).close();
  const embedded = { TEST_EMBEDDED_TEMPLATE: template, TEST_DATABASE: 'embedded' };
  if (postgres) {
    const env = { ...embedded, TEST_DATABASE: 'postgres', TEST_POSTGRES_URL: postgres.url };
    await jest('Everything, on Postgres', [], env);
    await jest('The API again, on the embedded database', ['--selectProjects', 'api'], embedded);
  } else {
    await jest('Everything, on the embedded database', [], embedded);
  }
} finally {
  await postgres?.stop();
  rmSync(scratch, { recursive: true, force: true });
}

console.log();
for (const consequence of missing) console.log(`${consequence} were skipped.`);
if (!existsSync('../shared/data')) {
  console.log('There is no ../shared/data folder: tests on the real data files were skipped.');
}
console.log(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
if (totals.passed === 0) process.exitCode = 1;
