import type { MigrationInterface, QueryRunner } from 'typeorm';

export class ResourceImports1798183800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE resource_imports (
        id uuid PRIMARY KEY,
        source text NOT NULL,
        counts jsonb NOT NULL,
        problem_count int NOT NULL,
        started_at timestamptz NOT NULL,
        finished boolean NOT NULL,
        undone boolean NOT NULL
      );
      CREATE TABLE resource_import_pages (
        import_id uuid NOT NULL REFERENCES resource_imports ON DELETE CASCADE,
        kind text NOT NULL,
        position int NOT NULL,
        items text NOT NULL,
        PRIMARY KEY (import_id, kind, position)
      );
      CREATE TABLE import_leases (
        name text PRIMARY KEY,
        holder uuid NOT NULL,
        expires_at timestamptz NOT NULL
      );
      CREATE TABLE city_sources (
        name text PRIMARY KEY,
        state text NOT NULL,
        loaded_at timestamptz,
        error jsonb,
        result jsonb
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE city_sources, import_leases, resource_import_pages, resource_imports',
    );
  }
}
