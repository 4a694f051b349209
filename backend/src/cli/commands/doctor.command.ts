import { Command } from 'commander';

export const doctorCommand = new Command('doctor')
  .description('Check each setting and service, and say how to mend it. The server may be running')
  .option('--offline', 'contact only the database, Redis and this server')
  .action(async (flags: { offline?: boolean }) => {
    const { examine } = await import('../doctor/examine.js');
    if (!(await examine(flags))) process.exitCode = 1;
  });
