import { DataSource, MigrationExecutor, type DataSourceOptions } from 'typeorm';
import { OperatorError } from '../operator-error.js';
import { lockUntilCommit } from './database.js';

/** Connects and brings the schema up to date. Instances that start together take turns. */
export async function connectAndMigrate(options: DataSourceOptions): Promise<DataSource> {
  const source = await new DataSource(options).initialize().catch((error: Error) => {
    const cause = error.message || ('code' in error ? String(error.code) : error.name);
    throw new OperatorError(`Could not connect to the database (${cause}). Check DATABASE_URL.`);
  });
  await source.transaction(async (manager) => {
    await lockUntilCommit(manager, 'migrations');
    const executor = new MigrationExecutor(source, manager.queryRunner);
    executor.transaction = 'none';
    await executor.executePendingMigrations();
  });
  return source;
}
