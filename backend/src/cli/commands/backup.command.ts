import { resolve } from 'node:path';
import { Command } from 'commander';
import { runHostTask } from '../run-host-task.js';

export const backupCommand = new Command('backup')
  .description('Save the data to a file, less photos, reporter links and sessions')
  .argument('<file>', 'where to write it; the server may be running')
  .action((file: string) => runHostTask('backup', resolve(file)));
