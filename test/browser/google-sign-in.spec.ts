import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { describeInChromium } from '../support/needs.js';
import { startOidc } from '../support/oidc.js';
import { startSite } from '../support/site.js';
import { useWindows } from '../support/windows.js';

describeInChromium('Continue with Google', () => {
  let site, google;
  const open = useWindows(() => site.url);
  beforeAll(async () => {
    google = await startOidc();
    site = await startSite({ env: google.env });
  });
  afterAll(() => Promise.all([site.stop(), google.stop()]));

  async function continueWithGoogle(path, email) {
    google.claims = { sub: email, email, email_verified: true, given_name: 'Neighbour' };
    const { page } = await open(path, { allowOrigins: [google.url] });
    const addresses = [];
    page.on('request', (request) => addresses.push(request.url()));
    if (!path.includes('invite='))
      await page.getByRole('button', { name: 'Log In' }).first().click();
    await page.getByRole('link', { name: 'Continue with Google' }).click();
    return { page, addresses };
  }

  const tokenIn = async (page) =>
    (await page.waitForFunction(() => localStorage.getItem('token'))).jsonValue();

  it('signs up with an invite, and later returns to the page it left, with no token in any URL', async () => {
    const joining = await continueWithGoogle(
      `/?invite=${await site.invite()}`,
      'neighbour@gmail.com',
    );
    const { body } = await site.client(await tokenIn(joining.page)).get('/api/auth/me');
    expect(body).toMatchObject({ email: 'neighbour@gmail.com', display_name: 'Neighbour' });

    const { page, addresses } = await continueWithGoogle('/about', 'neighbour@gmail.com');
    const token = await tokenIn(page);
    await page.waitForURL(`${site.url}/about`);
    expect(addresses.some((address) => address.startsWith(`${google.url}/authorize`))).toBe(true);
    expect(addresses.join()).not.toContain(token);
  });

  it.each([
    ['/', 'An invite code is required to create an account'],
    ['/?invite=guess', 'Invalid or already used invite code'],
  ])('tells a newcomer who starts at %s why not', async (path, reason) => {
    const { page } = await continueWithGoogle(path, 'stranger@gmail.com');
    await page.getByText(reason).waitFor();
    expect(await page.evaluate(() => localStorage.getItem('token'))).toBeNull();
  });
});
