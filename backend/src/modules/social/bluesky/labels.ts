import * as z from 'zod/mini';
import type { ContentWarning } from '#common/social/social.schemas.js';

export const labelsSchema = z.optional(
  z.array(z.object({ val: z.string(), neg: z.optional(z.boolean()) })),
);

interface Labelled {
  labels?: z.output<typeof labelsSchema>;
}

/** Bluesky's public API leaves it to us to honour "do not show me to signed-out readers". */
const HIDING = ['!no-unauthenticated', '!hide', '!takedown'];

const COVERING = new Map<string, ContentWarning>([
  ['graphic-media', 'graphic'],
  ['gore', 'graphic'],
  ['porn', 'adult'],
  ['sexual', 'adult'],
  ['nudity', 'adult'],
  ['!warn', 'warning'],
]);

const valuesOf = (subjects: Labelled[]): string[] =>
  subjects.flatMap(({ labels = [] }) => labels.filter(({ neg }) => !neg).map(({ val }) => val));

export function isHidden(...subjects: Labelled[]): boolean {
  return valuesOf(subjects).some((value) => HIDING.includes(value));
}

export function contentWarningOf(...subjects: Labelled[]): ContentWarning | null {
  const values = valuesOf(subjects);
  return [...COVERING].find(([value]) => values.includes(value))?.[1] ?? null;
}
