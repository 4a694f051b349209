import fc from 'fast-check';
import { segmentsOf } from './facets.js';

const facet = (byteStart, byteEnd, feature) => ({
  index: { byteStart, byteEnd },
  features: [feature],
});
const linked = (text, facets) => segmentsOf(text, facets).filter(({ href }) => href);
const uri = 'https://example.org/whole/address';
const prose = (minLength = 0) => fc.string({ unit: 'grapheme', minLength });

it('links the right characters after emoji and accents', () => {
  const text = '🚨👩🏽‍⚖️ Atención: example.org/who... ¡ya!';
  const start = Buffer.byteLength('🚨👩🏽‍⚖️ Atención: ');
  expect(linked(text, [facet(start, start + 18, { uri })])).toEqual([
    { text: 'example.org/who...', href: uri },
  ]);
});

it('links exactly the stretch that a facet names, whatever comes before', () => {
  fc.assert(
    fc.property(prose(), prose(1), prose(), (before, words, rest) => {
      const start = Buffer.byteLength(before);
      const facets = [facet(start, start + Buffer.byteLength(words), { uri })];
      expect(segmentsOf(before + words + rest, facets)).toContainEqual({ text: words, href: uri });
    }),
    { seed: 1 },
  );
});

it('never loses or repeats text, however wrong the facets are', () => {
  const offset = fc.integer({ min: -3, max: 40 });
  fc.assert(
    fc.property(prose(), fc.array(fc.tuple(offset, offset)), (text, ranges) => {
      const segments = segmentsOf(
        text,
        ranges.map(([start, end]) => facet(start, end, { uri })),
      );
      expect(segments.map((segment) => segment.text).join('')).toBe(text);
    }),
    { seed: 2 },
  );
});

it('sends mentions and tags to Bluesky', () => {
  const facets = [facet(5, 12, { tag: 'niños' }), facet(0, 4, { did: 'did:plc:abc' })];
  expect(linked('@org #niños', facets)).toEqual([
    { text: '@org', href: 'https://bsky.app/profile/did:plc:abc' },
    { text: '#niños', href: 'https://bsky.app/hashtag/ni%C3%B1os' },
  ]);
});

it('links only to http and https', () => {
  expect(linked('press here', [facet(0, 5, { uri: 'javascript:void(0)' })])).toEqual([]);
});

it('links an address that has no facet, without the punctuation after it', () => {
  expect(linked('Read this (https://example.org/a?b=1).', [])).toEqual([
    { text: 'https://example.org/a?b=1', href: 'https://example.org/a?b=1' },
  ]);
});
