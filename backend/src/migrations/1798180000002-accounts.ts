import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Accounts1798180000002 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE users (
        id uuid PRIMARY KEY,
        email text NOT NULL UNIQUE,
        email_verified boolean NOT NULL,
        display_name text NOT NULL,
        password_hash text,
        google_subject text UNIQUE,
        user_type text NOT NULL,
        is_super_admin boolean NOT NULL,
        is_active boolean NOT NULL,
        language text NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE TABLE pauses (
        id uuid PRIMARY KEY,
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        paused_by_id uuid REFERENCES users ON DELETE SET NULL,
        paused_on text NOT NULL
      );
      CREATE INDEX ON pauses (user_id);
      CREATE TABLE sessions (
        id uuid PRIMARY KEY,
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        expires_at timestamptz NOT NULL
      );
      CREATE INDEX ON sessions (user_id);
      CREATE TABLE invites (
        id uuid PRIMARY KEY,
        code text NOT NULL UNIQUE,
        is_founding boolean NOT NULL,
        created_by_id uuid REFERENCES users ON DELETE CASCADE,
        created_at timestamptz NOT NULL,
        expires_at timestamptz NOT NULL,
        revoked_at timestamptz,
        used_at timestamptz,
        used_by_id uuid REFERENCES users ON DELETE SET NULL
      );
      CREATE INDEX ON invites (created_by_id, created_at);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE invites, sessions, pauses, users');
  }
}
