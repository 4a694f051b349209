import { expect, it } from '@jest/globals';
import { isAllowedOrigin } from './allowed-origins.js';

it.each([
  ['https://push.example.org/abc', true],
  ['https://PUSH.example.org:443/abc', true],
  ['https://a.b.example.net/abc', true],
  ['http://push.example.org/abc', false],
  ['https://push.example.org:8443/abc', false],
  ['https://push.example.org.invalid/abc', false],
  ['https://push.example.org@other.invalid/', false],
  ['https://name@push.example.org/', false],
  ['https://notexample.net/', false],
  ['https://other.invalid/.example.net', false],
  ['nonsense', false],
])('judges %s as %s', (address, allowed) => {
  expect(isAllowedOrigin(address, ['https://push.example.org', 'https://*.example.net'])).toBe(
    allowed,
  );
});
