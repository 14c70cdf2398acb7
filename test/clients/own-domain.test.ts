// Real Chromium and real Caddy, both on loopback. Pictures of the pages go to test-results/consent/.
import { once } from 'node:events';
import { createServer } from 'node:http';
import AxeBuilder from '@axe-core/playwright';
import { type Browser, chromium } from '@playwright/test';
import { execaSync } from 'execa';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { proxyExample } from '../../src/renderer/screens/domain/proxy-examples.ts';
import { startCaddy } from '../support/caddy.ts';
import { steward } from '../support/clients.ts';
import { freePort } from '../support/free-port.ts';
import { servePublicly, shopAndClinic } from '../support/public-steward.ts';
import { tempFolder } from '../support/temp.ts';

const asTheAppSuggests = (outside, local) => proxyExample('Caddy', outside, local);

async function behindCaddy(site = asTheAppSuggests) {
  const issuer = `https://localhost:${await freePort()}`;
  const place = shopAndClinic();
  place.register([
    place.root('clinic'),
    { path: place.root('shop'), share: 'source', memory_write: true, commands: true },
  ]);
  const served = await servePublicly({ OPPEN_PUBLIC_URL: issuer, OPPEN_DISCUSSION_MODE: 'write' }, place);
  const caddy = await startCaddy(tempFolder(), site(new URL(issuer), new URL(served.origin)));
  onTestFinished(caddy.stop);
  const doctor = (trusted = caddy.authority) =>
    steward(['doctor'], { ...served.environment, NODE_EXTRA_CA_CERTS: trusted });
  return { ...served, issuer, caddy, doctor };
}

/** A client's callback that sends the browser on to another origin, as Claude's does. */
async function callbackServer() {
  const arrivals = [];
  const server = createServer(({ url, method, headers }, response) => {
    const { pathname, searchParams } = new URL(url, 'http://localhost');
    if (pathname !== '/callback') return response.end('Connected');
    arrivals.push({ method, referer: headers.referer, ...Object.fromEntries(searchParams) });
    response.writeHead(302, { location: `http://localhost:${server.address().port}/onward` }).end();
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { arrivals, redirect_uris: [`http://127.0.0.1:${server.address().port}/callback`] };
}

describe('a browser', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: execaSync('which', ['chromium']).stdout,
      args: ['--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    });
  });
  afterAll(() => browser.close());

  async function atConsent(options = {}, client_name = 'ChatGPT') {
    const [served, { arrivals, redirect_uris }] = [await behindCaddy(), await callbackServer()];
    const client = await served.web.client({ redirect_uris, client_name });
    const context = await browser.newContext({ ignoreHTTPSErrors: true, ...options });
    onTestFinished(() => context.close());
    const page = await context.newPage();
    // It arrives by a link on another site, as it does from a client.
    await page.goto(new URL('/start', redirect_uris[0]).href);
    await page.setContent(`<a href="${client.url()}">Connect</a>`);
    await page.click('a');
    await page.waitForSelector('form');
    return { ...served, client, arrivals, page };
  }

  it('signs in after a wrong password, without scripts, and follows the callback onward', async () => {
    const { page, web, client, arrivals, issuer } = await atConsent({ javaScriptEnabled: false });
    await page.getByLabel('Run commands').uncheck();
    await page.getByLabel('Owner password').fill('wrong');
    await page.getByRole('button', { name: 'Allow for all projects' }).click();
    expect(await page.getByRole('alert').textContent()).toContain('not the owner password');
    expect(arrivals).toEqual([]);

    await page.getByLabel('Owner password').fill(`${web.password()} `);
    await page.keyboard.press('Enter');
    await page.waitForURL('**/onward');
    expect(arrivals).toEqual([{ method: 'GET', code: expect.any(String), state: 'a state', iss: issuer }]);
    const { scope, access_token } = await (await client.redeem(arrivals[0].code)).json();
    expect(scope).toBe('governance:read discussion:read discussion:write source:read memory:write');
    expect((await web.call(access_token, 'list_projects')).structuredContent.total).toBe(2);
  });

  it('denies without a password', async () => {
    const { page, arrivals, issuer, core } = await atConsent();
    await page.getByRole('button', { name: 'Deny' }).click();
    await page.waitForURL('**/onward');
    expect(arrivals).toMatchObject([{ error: 'access_denied', iss: issuer }]);
    expect(core.grants().list()).toEqual([]);
  });

  it.each([
    ['en', 1000, 'light', 'ChatGPT'],
    ['en', 320, 'dark', `<b>${'W'.repeat(60)}</b>`],
    ['zh-CN', 375, 'light', 'ChatGPT'],
    ['pt-BR', 375, 'dark', 'Claude'],
  ])('narrows the projects in %s at %i pixels, accessibly', async (locale, width, colorScheme, name) => {
    const { page, web, client, arrivals } = await atConsent(
      { locale, colorScheme, viewport: { width, height: 800 } },
      name,
    );
    const inspect = async (step) => {
      await page.screenshot({ path: `test-results/consent/${locale}-${width}-${step}.png`, fullPage: true });
      expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id)).toEqual([]);
      const seen = await page.evaluate(() => ({
        lang: document.documentElement.lang,
        width: document.documentElement.scrollWidth,
        name: document.querySelector('bdi').textContent,
        isStyled: getComputedStyle(document.body).margin === '0px',
      }));
      expect(seen).toEqual({ lang: locale, width, name, isStyled: true });
    };
    await inspect('password');
    await page.fill('#password', web.password());
    await page.click('[value=choose]');
    await page.click('form:has(.list) [value=allow]');
    await page.getByRole('alert').waitFor();
    await page.getByRole('checkbox', { name: 'shop' }).check();
    await inspect('projects');
    await page.click('[value=allow]');
    await page.waitForURL('**/onward');

    const { access_token } = await (await client.redeem(arrivals[0].code)).json();
    expect((await web.call(access_token, 'list_projects')).structuredContent.projects).toMatchObject([
      { name: 'shop' },
    ]);
  });
});

describe('steward doctor', () => {
  it('passes through the proxy, and names its certificate or its absence', async () => {
    const { doctor, caddy, issuer } = await behindCaddy();
    expect(await doctor()).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining(`connect at ${issuer}/mcp`),
    });
    expect((await doctor('')).stdout).toContain('certificate is not trusted');
    await caddy.stop();
    expect((await doctor()).stdout).toContain('Nothing answers at the public URL');
  });

  it('says that the proxy forwards only /mcp', async () => {
    const { doctor } = await behindCaddy(
      (outside, local) => `${outside.host} {\nreverse_proxy /mcp ${local.host}\n}`,
    );
    const { exitCode, stdout } = await doctor();
    expect(stdout).toMatch(
      /passed +Remote route\nfailed +Sign-in discovery\n +The proxy forwards only \/mcp/,
    );
    expect(exitCode).toBe(1);
  });
});
