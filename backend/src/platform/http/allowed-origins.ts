/** Whether an address lies on one of some origins. `https://*.example.org` covers its subdomains. */
export function isAllowedOrigin(address: string, origins: readonly string[]): boolean {
  if (!URL.canParse(address)) return false;
  const { origin, username, password } = new URL(address);
  if (username || password) return false;
  return origins.some((allowed) => {
    const [scheme = '', domain] = allowed.split('*');
    return domain === undefined
      ? origin === allowed
      : origin.startsWith(scheme) && origin.endsWith(domain);
  });
}
