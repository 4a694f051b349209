import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Social1798183900050 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE social_feeds (
        name text PRIMARY KEY,
        account text NOT NULL,
        content text NOT NULL,
        fetched_at timestamptz NOT NULL
      );
      CREATE TABLE instagram_tokens (
        lineage text PRIMARY KEY,
        token text NOT NULL,
        refresh_after timestamptz NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE instagram_tokens, social_feeds');
  }
}
