import type { TestSite } from '../site.js';

/**
 * Has every table note its changes, as a sum of hashes in which a row that came and went cancels
 * out. The function that is returned names the tables that differ since it was last called.
 */
export async function watchRows(site: TestSite) {
  await site.sql(`
    DO $setup$ DECLARE name text; BEGIN
      CREATE SCHEMA watch;
      CREATE TABLE watch.changes (in_table text, hash bigint);
      CREATE FUNCTION watch.note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO watch.changes VALUES (TG_TABLE_NAME,
          coalesce(hashtext(NEW::text), 0)::bigint - coalesce(hashtext(OLD::text), 0));
        RETURN NULL;
      END $$;
      FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' LOOP
        EXECUTE format('CREATE TRIGGER watch AFTER INSERT OR UPDATE OR DELETE ON %I
                        FOR EACH ROW EXECUTE FUNCTION watch.note()', name);
      END LOOP;
    END $setup$`);

  return async function changedTables(): Promise<string[]> {
    const rows = await site.sql(
      `WITH taken AS (DELETE FROM watch.changes RETURNING *)
       SELECT in_table FROM taken GROUP BY 1 HAVING sum(hash) <> 0 ORDER BY 1`,
    );
    return rows.map((row) => row.in_table);
  };
}
