import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import ICAL from 'ical.js';
import { calendarFile } from './calendar-file.js';

const entry = {
  id: '0b0c8f5e-7f0e-4d55-9d0a-3f1f6a1f2a11',
  revision: 3,
  changedAt: new Date('2027-01-02T03:04:05Z'),
  startsAt: new Date('2027-01-16T01:00:00Z'),
  endsAt: new Date('2027-01-16T03:00:00Z'),
  title: 'Know your rights',
  link: 'https://example.org/events?id=1',
  cancelled: false,
};

const entriesIn = (file: string) =>
  new ICAL.Component(ICAL.parse(file)).getAllSubcomponents('vevent');

describe('a calendar file', () => {
  it('carries the identity, revision, times and status of an entry', () => {
    const lines = calendarFile([{ ...entry, cancelled: true }]).split('\r\n');
    expect(lines).toEqual(
      expect.arrayContaining([
        `UID:${entry.id}`,
        'SEQUENCE:3',
        'DTSTAMP:20270102T030405Z',
        'DTSTART:20270116T010000Z',
        'DTEND:20270116T030000Z',
        'STATUS:CANCELLED',
      ]),
    );
    expect(lines.slice(-2)).toEqual(['END:VCALENDAR', '']);
  });

  it('keeps text that looks like calendar syntax as text', () => {
    const title = 'a\r\nEND:VEVENT\rBEGIN:VEVENT\u2028SUMMARY:b\u0007;c,d\\n';
    const file = calendarFile([{ ...entry, title }], { name: title, refreshSeconds: 3600 });
    expect(entriesIn(file).map((each) => each.getFirstPropertyValue('summary'))).toEqual([
      'a\nEND:VEVENT\nBEGIN:VEVENT\nSUMMARY:b;c,d\\n',
    ]);
  });

  it('gives any text back to another parser, in lines of at most 75 bytes', () => {
    const pieces = fc.constantFrom(...'aZñ界🙂 \t\n\\;,:"n');
    const text = fc.string({ unit: pieces, maxLength: 200, size: 'max' }).map((s) => `<${s}>`);
    fc.assert(
      fc.property(text, text, text, (title, description, location) => {
        const file = calendarFile([{ ...entry, title, description, location }]);
        const read = new ICAL.Event(entriesIn(file)[0]);
        expect([read.summary, read.description, read.location]).toEqual([
          title,
          description,
          location,
        ]);
        const longest = Math.max(...file.split('\r\n').map((line) => Buffer.byteLength(line)));
        expect(longest).toBeLessThanOrEqual(75);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});
