import * as z from 'zod/mini';

export interface ErrorKind<Code extends string = string> {
  code: Code;
  status: number;
  /** English. Clients translate by code. */
  text: string;
}

const catalogue = new Map<string, ErrorKind>();

/**
 * Declares a domain's errors as `code: [status, English text]`.
 * A schema check whose message is one of these codes is answered with that error.
 */
export function defineErrors<Code extends string>(
  table: Record<Code, [status: number, text: string]>,
): { [C in Code]: ErrorKind<C> } {
  const kinds = Object.entries<[number, string]>(table).map(([code, [status, text]]) => {
    if (catalogue.has(code)) throw new Error(`The error code ${code} is defined twice`);
    const kind = { code, status, text };
    catalogue.set(code, kind);
    return [code, kind];
  });
  return Object.fromEntries(kinds) as { [C in Code]: ErrorKind<C> };
}

export function errorByCode(code: string): ErrorKind | undefined {
  return catalogue.get(code);
}

export const errorReplySchema = z.object({
  error: z.string(),
  code: z.string(),
  /** The error code of each field at fault. */
  fields: z.optional(z.record(z.string(), z.string())),
});
export type ErrorReply = z.output<typeof errorReplySchema>;
