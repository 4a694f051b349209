import { isOnKnownHost } from './known-hosts.js';

const origins = ['https://cdn.example', 'https://*.photos.example'];

it.each([
  ['https://cdn.example/a.jpg', true],
  ['https://CDN.example:443/a.jpg', true],
  ['https://edge-1.us.photos.example/a.jpg', true],
  ['http://cdn.example/a.jpg', false],
  ['https://cdn.example:8443/a.jpg', false],
  ['https://sub.cdn.example/a.jpg', false],
  ['https://cdn.example.other.example/a.jpg', false],
  ['https://notphotos.example/a.jpg', false],
  ['https://cdn.example@other.example/a.jpg', false],
  ['https://name:word@cdn.example/a.jpg', false],
])('%s: %s', (address, known) => {
  expect(isOnKnownHost(new URL(address), origins)).toBe(known);
});
