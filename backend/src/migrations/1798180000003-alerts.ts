import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Alerts1798180000003 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE alerts (
        id uuid PRIMARY KEY,
        latitude double precision NOT NULL,
        longitude double precision NOT NULL,
        alert_type text NOT NULL,
        location_description text,
        description text,
        reported_at timestamptz NOT NULL,
        received_at timestamptz NOT NULL,
        expires_at timestamptz NOT NULL,
        verified_by_type text,
        report_count integer NOT NULL,
        version integer NOT NULL,
        claim jsonb,
        closed_at timestamptz,
        outcome text,
        correction jsonb
      );
      CREATE INDEX ON alerts (expires_at) WHERE closed_at IS NULL;
      CREATE INDEX ON alerts (id) WHERE correction IS NOT NULL;
      CREATE INDEX ON alerts (closed_at);
      -- Planner statistics would keep samples of the text after its rows are erased.
      ALTER TABLE alerts
        ALTER location_description SET STATISTICS 0,
        ALTER description SET STATISTICS 0,
        ALTER correction SET STATISTICS 0;
      CREATE TABLE alert_authors (
        alert_id uuid PRIMARY KEY REFERENCES alerts ON DELETE CASCADE,
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        idempotency_key text,
        withdrew boolean NOT NULL,
        UNIQUE (user_id, idempotency_key)
      );
      ALTER TABLE alert_authors
        ALTER user_id SET STATISTICS 0,
        ALTER idempotency_key SET STATISTICS 0;
      CREATE TABLE alert_photos (
        id uuid PRIMARY KEY,
        jpeg bytea NOT NULL,
        uploaded_at timestamptz NOT NULL,
        uploader_id uuid REFERENCES users ON DELETE CASCADE,
        alert_id uuid UNIQUE REFERENCES alerts ON DELETE CASCADE,
        approved boolean NOT NULL
      );
      ALTER TABLE alert_photos ALTER jpeg SET STATISTICS 0, ALTER uploader_id SET STATISTICS 0;
      CREATE TABLE alert_decisions (
        id uuid PRIMARY KEY,
        alert_id uuid NOT NULL REFERENCES alerts ON DELETE CASCADE,
        action text NOT NULL,
        responder_id uuid REFERENCES users ON DELETE SET NULL,
        decided_at timestamptz NOT NULL
      );
      CREATE INDEX ON alert_decisions (decided_at, id);
      CREATE INDEX ON alert_decisions (alert_id);
      CREATE TABLE desk_presence (
        user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
        name text NOT NULL,
        expires_at timestamptz NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE desk_presence, alert_decisions, alert_photos, alert_authors, alerts',
    );
  }
}
