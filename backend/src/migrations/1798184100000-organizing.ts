import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Organizing1798184100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE canvasses (
        id uuid PRIMARY KEY,
        created_by uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        created_at timestamptz NOT NULL,
        latitude double precision NOT NULL,
        longitude double precision NOT NULL,
        location_description text,
        starts_at timestamptz NOT NULL,
        duration_hours integer NOT NULL,
        expires_at timestamptz NOT NULL,
        cancelled boolean NOT NULL,
        plan_version integer NOT NULL,
        calendar_revision integer NOT NULL,
        notes text NOT NULL,
        replaced_notes text,
        materials jsonb NOT NULL,
        partners jsonb NOT NULL,
        parts jsonb NOT NULL,
        recent_edits jsonb NOT NULL
      );
      CREATE INDEX ON canvasses (created_by);
      CREATE INDEX ON canvasses USING gin (partners jsonb_path_ops);
      CREATE INDEX ON canvasses (expires_at);
      -- Planner statistics would keep samples of the text after its rows are erased.
      ALTER TABLE canvasses
        ALTER location_description SET STATISTICS 0,
        ALTER notes SET STATISTICS 0,
        ALTER replaced_notes SET STATISTICS 0,
        ALTER partners SET STATISTICS 0,
        ALTER parts SET STATISTICS 0,
        ALTER recent_edits SET STATISTICS 0;
      CREATE TABLE canvass_warnings (
        alert_id uuid NOT NULL,
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        expires_at timestamptz NOT NULL,
        PRIMARY KEY (alert_id, user_id)
      );

      CREATE TABLE events (
        id uuid PRIMARY KEY,
        series_id uuid,
        title text NOT NULL,
        description text NOT NULL,
        category text NOT NULL,
        starts_at timestamptz NOT NULL,
        ends_at timestamptz,
        location text NOT NULL,
        is_virtual boolean NOT NULL,
        virtual_link text,
        organizer text NOT NULL,
        contact_email text NOT NULL,
        max_attendees integer,
        attendee_count integer NOT NULL,
        cancelled boolean NOT NULL,
        version integer NOT NULL,
        changed_at timestamptz NOT NULL,
        CHECK (attendee_count <= max_attendees)
      );
      CREATE INDEX ON events (starts_at);
      CREATE INDEX ON events (series_id);
      CREATE TABLE event_rsvps (
        event_id uuid NOT NULL REFERENCES events ON DELETE CASCADE,
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        PRIMARY KEY (event_id, user_id)
      );
      CREATE INDEX ON event_rsvps (user_id);
      ALTER TABLE event_rsvps ALTER user_id SET STATISTICS 0;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE event_rsvps, events, canvass_warnings, canvasses');
  }
}
