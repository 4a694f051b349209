/**
 * Whether an address is on one of the origins that pictures may be fetched from.
 * In an origin, `*.` stands for any subdomain. Scheme and port must match exactly.
 */
export function isOnKnownHost(url: URL, origins: readonly string[]): boolean {
  if (url.username || url.password) return false;
  return origins.some((origin) => {
    const known = new URL(origin);
    if (url.protocol !== known.protocol || url.port !== known.port) return false;
    return known.hostname.startsWith('*.')
      ? url.hostname.endsWith(known.hostname.slice(1))
      : url.hostname === known.hostname;
  });
}
