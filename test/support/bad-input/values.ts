import fc from 'fast-check';

/** JSON text that `JSON.stringify` could not have written. */
export class RawJson {
  constructor(readonly text: string) {}
}

export function toJson(value: unknown): string {
  if (value instanceof RawJson) return value.text;
  if (Array.isArray(value)) return `[${value.map(toJson)}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  const present = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return `{${present.map(([key, inner]) => `${JSON.stringify(key)}:${toJson(inner)}`)}}`;
}

export const nested = (depth: number) => new RawJson('['.repeat(depth) + ']'.repeat(depth));

export const UNSTORABLE_TEXTS = ['\0', '\ud83d', '\udc00'];

/** No piece can make text into a web address, so nothing generated names a host. */
// prettier-ignore
const PIECES = [
  ' ', '\t', '\r\n', '\u0001', '\u007f', '\u0085', '\u00a0', '\u0301', '\u200b', '\u202e', '\u2028',
  '\ufeff', '\uffff', '🌽', 'İ', 'ß', 'ﷺ', '界', 'ñ', 'a', '0', '9', '-', '+', '.', ',', ';', '&', '%',
  '_', '\\', '"', "'", '(', '[', '{', '*', '?', '#', '=', '<b>', '$1', ':id', '%00', '\\u0000',
  '__proto__', 'constructor', 'null', 'NaN', ' and ', '26th', 'Mon', '9am', '1e999', '91,181', '0,0',
  'osm:n', 'resource:', 'google:',
];

// prettier-ignore
const NUMBERS = [
  0, 1, -1, 0.5, 1e-7, 5e-324, 90, -90, 180, -180, 2 ** 15, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1,
  2 ** 53 - 1, -(2 ** 53) + 1, 2 ** 53, 1e21, 1.7e308, new RawJson('1e999'), new RawJson('-0'),
];

// prettier-ignore
const DATES = [
  '0000-01-01', '0001-01-01', '0099-12-31', '1883-11-18', '1969-12-31', '2000-02-29', '2027-02-29',
  '2027-03-14', '2027-11-07', '2999-12-31', '9999-12-31', '+275760-09-13',
];
const TIMES = ['00:00:00', '01:30:00', '02:30:00', '23:59:59', '23:59:60', '24:00:00'];
const OFFSETS = ['Z', '.999999999999Z', '+23:59', '-23:59', ''];

const piece = fc.constantFrom(...PIECES);
export const awkwardText = fc.string({ unit: piece, maxLength: 5 });

const wrongType = fc.oneof(
  fc.constantFrom(undefined, null, true, false, '', [], {}, [[]], [null], { length: 1e9 }),
  fc.constantFrom(new RawJson('{"__proto__":{"x":1}}'), { toString: 1 }, { '\0': 1 }),
  fc.constantFrom(15, 16, 17, 20_000).map(nested),
  fc.constantFrom(...NUMBERS),
  awkwardText,
);

/** A schema for each type that this one takes, but null. */
export function branchesOf(schema) {
  if (schema.anyOf) return schema.anyOf.flatMap(branchesOf);
  return [schema.type].flat().flatMap((type) => (type === 'null' ? [] : { ...schema, type }));
}

const around = (...limits: (number | undefined)[]) =>
  limits.flatMap((limit) => (limit === undefined ? [] : [limit - 1, limit, limit + 1]));

/** Text of the usual shape, which passes a pattern and fails whatever comes after it. */
function lookalikes(text: string) {
  if (text.includes('://')) return [text];
  return [
    text.toUpperCase(),
    text.replace(/\d/g, '9'),
    text.replace(/\d+/g, '0'),
    text.replace(/\d+/, '9'.repeat(15)),
    text.replace(/[\da-f-]{36}/, '-'.repeat(36)),
    text.replace(/[\da-f-]{36}/, 'f'.repeat(36)),
  ];
}

function textEdges(
  { format, minLength = 1, maxLength = 3000 },
  usual: unknown,
  strayIds: string[],
) {
  const text = typeof usual === 'string' ? usual : '';
  const [date, time] = [fc.constantFrom(...DATES), fc.constantFrom(...TIMES)];
  if (format === 'uuid') return fc.constantFrom(text.toUpperCase(), ...strayIds);
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return date;
  if (/^\d{4}-\d\d-\d\dT/.test(text)) {
    return fc.tuple(date, time, fc.constantFrom(...OFFSETS)).map(([d, t, o]) => `${d}T${t}${o}`);
  }
  if (/^\d\d:\d\d/.test(text)) return time;
  const length = fc.constantFrom(...around(minLength, maxLength).filter((each) => each >= 0));
  return fc.oneof(
    fc.constantFrom(...lookalikes(text)),
    awkwardText,
    awkwardText.map((more) => text + more),
    fc.constantFrom(...UNSTORABLE_TEXTS).map((more) => text + more),
    fc.constantFrom(...NUMBERS).map(toJson),
    fc.tuple(piece, length).map(([fill, size]) => ''.padEnd(size, fill).toWellFormed()),
    // Text that does not compress is what overflows an index.
    fc.string({ unit: 'binary', minLength: Math.min(maxLength, 1000) >> 1, size: 'xsmall' }),
  );
}

/** Values at and just past the edges of what a schema allows. Many get through to the handler. */
function edges(schema, usual: unknown, strayIds: string[]) {
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  switch (schema.type) {
    case 'string':
      return textEdges(schema, usual, strayIds);
    case 'number':
    case 'integer':
      return fc.constantFrom(...NUMBERS, ...around(schema.minimum, schema.maximum));
    case 'boolean':
      return fc.boolean();
    case 'array':
      return fc
        .constantFrom(0, 2, ...around(schema.maxItems ?? 1000))
        .map((length) => Array(length).fill(usual?.[0]));
    default:
      return wrongType;
  }
}

/** What to send in place of `usual`. `strayIds` are real ids of other things, and unknown ones. */
export function badValue(schema, usual: unknown, strayIds: string[]) {
  const nearMisses = branchesOf(schema).map((branch) => edges(branch, usual, strayIds));
  return fc.oneof(
    { weight: 3, arbitrary: fc.oneof(...nearMisses) },
    { weight: 1, arbitrary: wrongType },
  );
}
