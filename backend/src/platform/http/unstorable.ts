const MAX_NESTING = 16;

/** Postgres refuses NUL and half of a surrogate pair. */
const isStorable = (text: string): boolean => !text.includes('\0') && text.isWellFormed();

/** Why parsed JSON cannot be taken any further, if so. A whole body is at depth 1. */
export function findUnstorable(value: unknown, depth = 1): 'characters' | 'nesting' | null {
  if (typeof value === 'string') return isStorable(value) ? null : 'characters';
  if (typeof value !== 'object' || value === null) return null;
  if (depth > MAX_NESTING) return 'nesting';
  for (const [key, inner] of Object.entries(value)) {
    const found = isStorable(key) ? findUnstorable(inner, depth + 1) : 'characters';
    if (found) return found;
  }
  return null;
}
