import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Platform1798180000001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE secrets (name text PRIMARY KEY, value text NOT NULL);
      CREATE TABLE feed_counters (feed text PRIMARY KEY, revision bigint NOT NULL);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE feed_counters, secrets');
  }
}
