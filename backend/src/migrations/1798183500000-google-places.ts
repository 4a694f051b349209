import type { MigrationInterface, QueryRunner } from 'typeorm';

export class GooglePlaces1798183500000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE google_place_calls (
        day date PRIMARY KEY,
        calls integer NOT NULL
      )`);
    await runner.query(`
      CREATE TABLE google_place_locations (
        place_id text PRIMARY KEY,
        latitude double precision NOT NULL,
        longitude double precision NOT NULL,
        fetched_at timestamptz NOT NULL
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE google_place_calls, google_place_locations');
  }
}
