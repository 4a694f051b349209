import type { MigrationInterface, QueryRunner } from 'typeorm';

export class OutboxAndSignIn1798180000004 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE outbox (
        id uuid PRIMARY KEY,
        channel text NOT NULL,
        kind text NOT NULL,
        owner_id uuid,
        payload jsonb,
        created_at timestamptz NOT NULL,
        not_after timestamptz NOT NULL,
        due_at timestamptz,
        attempts integer NOT NULL,
        failure text
      );
      CREATE INDEX ON outbox (channel, due_at);
      CREATE INDEX ON outbox (owner_id);
      ALTER TABLE outbox ALTER payload SET STATISTICS 0;
      CREATE TABLE account_links (
        code_hash text PRIMARY KEY,
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        purpose text NOT NULL,
        mailed boolean NOT NULL,
        expires_at timestamptz NOT NULL
      );
      CREATE INDEX ON account_links (user_id);
      CREATE TABLE sign_in_attempts (
        browser_hash text PRIMARY KEY,
        checks jsonb,
        invite_code text,
        language text NOT NULL,
        user_id uuid REFERENCES users ON DELETE CASCADE,
        code_hash text,
        expires_at timestamptz NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE sign_in_attempts, account_links, outbox');
  }
}
