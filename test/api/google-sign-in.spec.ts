import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { startOidc } from '../support/oidc.js';
import { PASSWORD, startSite } from '../support/site.js';
import { startSmtp } from '../support/smtp.js';

let site, google, smtp;
beforeAll(async () => {
  [google, smtp] = await Promise.all([startOidc(), startSmtp()]);
  site = await startSite({
    env: { ...google.env, SMTP_URL: smtp.url, SUPER_ADMIN_EMAILS: 'boss@gmail.com' },
  });
});
afterAll(() => Promise.all([site.stop(), google.stop(), smtp.stop()]));

/** Follows the redirects as a browser would, up to the page that they end on. */
async function signIn(claims, { invite = '', tamper = (callback) => callback } = {}) {
  google.claims = { sub: claims.email, email_verified: true, given_name: 'Neighbour', ...claims };
  const begun = await site.visitor.get(`/api/auth/google?invite=${invite}`);
  const cookie = begun.headers.get('set-cookie').split(';')[0];
  const atGoogle = await fetch(begun.headers.get('location'), { redirect: 'manual' });
  const callback = tamper(atGoogle.headers.get('location').replace(site.url, ''));
  const back = new URL(
    (await site.visitor.get(callback, { cookie })).headers.get('location'),
    site.url,
  );
  const code = back.searchParams.get('token');
  return {
    code,
    error: back.searchParams.get('error'),
    exchange: (headers = { cookie }) =>
      site.visitor.post('/api/auth/google/exchange', { code }, headers),
  };
}

const userOf = async (flow) => (await (await flow).exchange()).body.user;

describe('signing in with Google', () => {
  it('needs an invite for a new account', async () => {
    expect((await signIn({ email: 'new@gmail.com' })).error).toBe('invite_required');
    expect((await signIn({ email: 'new@gmail.com' }, { invite: 'guess' })).error).toBe(
      'invalid_invite',
    );
  });

  it('knows an account by its subject, even when the address changes', async () => {
    const user = await userOf(
      signIn({ email: 'boss@gmail.com', sub: '1' }, { invite: await site.invite() }),
    );
    expect(user).toMatchObject({
      display_name: 'Neighbour',
      is_super_admin: true,
      has_password: false,
    });
    expect((await userOf(signIn({ email: 'moved@gmail.com', sub: '1' }))).id).toBe(user.id);
  });

  it('returns a code that is no token, and works once, in that browser, for a minute', async () => {
    const flow = await signIn({ email: 'code@gmail.com' }, { invite: await site.invite() });
    expect((await site.client(flow.code).get('/api/auth/me')).status).toBe(401);
    expect((await flow.exchange({})).status).toBe(400);
    expect([(await flow.exchange()).status, (await flow.exchange()).status]).toEqual([200, 400]);

    const slow = await signIn({ email: 'code@gmail.com' });
    await site.advanceClock(61_000);
    expect((await slow.exchange()).status).toBe(400);
  });

  it('refuses a wrong state, a wrong nonce and an unverified address', async () => {
    const [email, invite] = ['checks@gmail.com', await site.invite()];
    const tamper = (callback) => callback.replace('state=', 'state=x');
    expect((await signIn({ email }, { invite, tamper })).error).toBe('google_failed');
    expect((await signIn({ email, nonce: 'x' }, { invite })).error).toBe('google_failed');
    expect((await signIn({ email, email_verified: false }, { invite })).error).toBe(
      'google_unverified',
    );
  });

  it('shuts out whoever registered an address when its owner signs in', async () => {
    const squatter = await site.member('basic', { email: 'owner@gmail.com' });
    expect((await userOf(signIn({ email: 'owner@gmail.com' }))).id).toBe(squatter.user.id);
    expect((await squatter.get('/api/auth/me')).status).toBe(401);
    const login = await site.visitor.post('/api/auth/login', {
      email: 'owner@gmail.com',
      password: PASSWORD,
    });
    expect(login.status).toBe(401);
  });

  it("refuses a code that was given out before the address's owner took the account back", async () => {
    const email = 'taken@example.org';
    const flow = await signIn({ email }, { invite: await site.invite() });
    await site.visitor.post('/api/auth/forgot-password', { email });
    const mail = await smtp.waitFor(({ text }) => text.includes('/reset-password'));
    const code = /code=([\w-]+)/.exec(mail.text)[1];
    await site.visitor.post('/api/auth/reset-password', { code, password: PASSWORD });

    expect((await flow.exchange()).status).toBe(400);
    expect((await signIn({ email })).error).toBe('email_taken');
  });

  it('does not link an address whose mailbox Google does not run', async () => {
    expect((await signIn({ email: 'founder@example.org' })).error).toBe('email_taken');
  });
});
