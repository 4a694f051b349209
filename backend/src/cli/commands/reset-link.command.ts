import { Command } from 'commander';
import { runHostTask } from '../run-host-task.js';

export const resetLinkCommand = new Command('reset-link')
  .description("Print a single-use link, good for an hour, that sets an account's password")
  .argument('<email>', "the account's e-mail address")
  .action((email: string) => runHostTask('reset-link', email));
