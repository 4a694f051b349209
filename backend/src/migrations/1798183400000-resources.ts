import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Resources1798183400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE resource_categories (
        id uuid PRIMARY KEY,
        name text NOT NULL UNIQUE,
        name_es text,
        former_names jsonb NOT NULL DEFAULT '[]',
        color text NOT NULL,
        kind text UNIQUE,
        hidden boolean NOT NULL DEFAULT false
      );
      INSERT INTO resource_categories (id, kind, name, name_es, color) VALUES
        (gen_random_uuid(), 'food', 'Food Pantries', 'Despensas de comida', '#2E7D32'),
        (gen_random_uuid(), 'health', 'Healthcare', 'Atención médica', '#1565C0'),
        (gen_random_uuid(), 'mental_health', 'Mental Healthcare', 'Salud mental', '#7B4FB3'),
        (gen_random_uuid(), 'substance_use', 'Substance Use Resources', 'Alcohol y drogas', '#00796B'),
        (gen_random_uuid(), 'legal', 'Legal Resources', 'Ayuda legal', '#8A5A2B'),
        (gen_random_uuid(), 'warming', 'Warming Center', 'Refugio del frío', '#FFEAA7');

      CREATE TABLE resources (
        id uuid PRIMARY KEY,
        category_id uuid NOT NULL REFERENCES resource_categories,
        hidden boolean NOT NULL,
        details jsonb NOT NULL,
        import_key text UNIQUE,
        imported jsonb,
        source jsonb,
        checked_on text NOT NULL,
        address_pin jsonb,
        pin_removed boolean NOT NULL,
        version integer NOT NULL
      );
      CREATE INDEX ON resources (category_id);

      CREATE TABLE resource_areas (name text PRIMARY KEY, outline jsonb NOT NULL);

      CREATE TABLE resource_mistakes (
        id uuid PRIMARY KEY,
        resource_id uuid NOT NULL REFERENCES resources ON DELETE CASCADE,
        kind text NOT NULL,
        note text,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX ON resource_mistakes (resource_id);

      CREATE TABLE resource_finder (name text PRIMARY KEY, url text NOT NULL);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE resource_finder, resource_mistakes, resource_areas, resources, resource_categories',
    );
  }
}
