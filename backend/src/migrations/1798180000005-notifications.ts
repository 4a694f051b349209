import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Notifications1798180000005 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE area_subscriptions (
        id uuid PRIMARY KEY,
        endpoint text NOT NULL UNIQUE,
        keys jsonb NOT NULL,
        language text NOT NULL,
        places text[] NOT NULL,
        expires_at timestamptz NOT NULL
      );
      CREATE TABLE member_subscriptions (
        id uuid PRIMARY KEY,
        endpoint text NOT NULL UNIQUE,
        keys jsonb NOT NULL,
        language text NOT NULL,
        session_id uuid NOT NULL REFERENCES sessions ON DELETE CASCADE,
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        reports boolean NOT NULL,
        canvasses boolean NOT NULL
      );
      CREATE INDEX ON member_subscriptions (session_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE member_subscriptions, area_subscriptions');
  }
}
