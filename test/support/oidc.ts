import { OAuth2Server } from 'oauth2-mock-server';

/** A real OpenID provider on loopback, which signs in whoever `claims` describes. */
export async function startOidc() {
  const server = new OAuth2Server();
  await server.issuer.keys.generate('RS256');
  await server.start(0, '127.0.0.1');
  server.issuer.url = `http://127.0.0.1:${server.address().port}`;
  const provider = {
    url: server.issuer.url,
    claims: {},
    env: {
      GOOGLE_ISSUER_URL: server.issuer.url,
      GOOGLE_CLIENT_ID: 'porchlight-test',
      GOOGLE_CLIENT_SECRET: 'not a real secret',
    },
    stop: () => server.stop(),
  };
  server.service.on('beforeTokenSigning', (token) => Object.assign(token.payload, provider.claims));
  return provider;
}
