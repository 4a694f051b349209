import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Ratings1798180000400 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE rated_places (
        place_id text PRIMARY KEY,
        -- Google's terms allow its ids to be stored, and nothing else.
        copy jsonb CHECK (copy IS NULL OR place_id LIKE 'osm:%'),
        version integer NOT NULL
      );
      CREATE TABLE ratings (
        id uuid PRIMARY KEY,
        place_id text NOT NULL REFERENCES rated_places,
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        stars integer NOT NULL CHECK (stars BETWEEN 1 AND 5),
        category text NOT NULL,
        comment text,
        rated_at timestamptz NOT NULL,
        version integer NOT NULL,
        hidden boolean NOT NULL,
        awaits_review boolean NOT NULL,
        flags integer NOT NULL,
        flag_reasons text[] NOT NULL,
        UNIQUE (place_id, user_id)
      );
      CREATE INDEX ON ratings (user_id);
      -- Planner statistics would keep samples of the text after its rows are erased.
      ALTER TABLE ratings ALTER comment SET STATISTICS 0;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE ratings, rated_places');
  }
}
