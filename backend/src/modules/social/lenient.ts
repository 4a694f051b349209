import * as z from 'zod/mini';

/** The items that fit the schema. One post of a new kind must not cost the reader all the rest. */
export function thoseFitting<Schema extends z.ZodMiniType>(
  schema: Schema,
  items: readonly unknown[] = [],
): z.output<Schema>[] {
  return items.flatMap((item) => {
    const result = z.safeParse(schema, item);
    return result.success ? [result.data] : [];
  });
}

/** A field that reads as absent when it is missing or malformed. */
export function maybe<Schema extends z.ZodMiniType>(
  schema: Schema,
): z.ZodMiniCatch<z.ZodMiniOptional<Schema>> {
  return z.catch(z.optional(schema), undefined);
}

export function isoInstant(text: string | undefined): string | null {
  const time = Date.parse(text ?? '');
  return Number.isNaN(time) ? null : new Date(time).toISOString();
}
