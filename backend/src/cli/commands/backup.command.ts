import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { ServerSettings } from '../../platform/config/server.settings.js';
import { OperatorError } from '../../platform/operator-error.js';
import { runHostTask } from '../run-host-task.js';

export const backupCommand = new Command('backup')
  .description('Save the data to a file, less photos, reporter links and sessions')
  .argument('<file>', 'where to write it; the server may be running')
  .action(async (file: string) => {
    const { DATABASE_URL, DATA_DIR } = new ServerSettings();
    // From the wrong folder, this would make an empty database and report it as backed up.
    if (!DATABASE_URL && !existsSync(resolve(DATA_DIR, 'database'))) {
      throw new OperatorError(
        `There is no database in ${resolve(DATA_DIR)}. ` +
          'Run this where the server runs, or set DATA_DIR or DATABASE_URL.',
      );
    }
    await runHostTask('backup', resolve(file));
  });
