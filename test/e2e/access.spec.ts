import { startCaddy } from '../support/caddy.ts';
import { runtimeKey, startControlPlane, tunnelId } from '../support/control-plane.ts';
import { freePort } from '../support/free-port.ts';
import { publicUrl } from '../support/oauth.ts';
import { stewardProject } from '../support/projects.ts';
import { installTunnelClient } from '../support/stand-ins/install.ts';
import { expect, test } from './support/fixture.ts';
import { inspect } from './support/inspect.ts';
import { visitorOf } from './support/steward.ts';

const press = (within, name: string) => within.getByRole('button', { name, exact: true }).click();
const confirm = (page, name: string) => press(page.getByRole('dialog'), name);

test('a client signs in with the copied password, is announced and listed, and is revoked', async ({
  launch,
  folder,
}) => {
  const steward = await launch({
    projects: [folder('shop', stewardProject())],
    settings: { public_url: publicUrl },
  });
  const { page } = steward;
  const web = await visitorOf(steward);
  await steward.open('Access');
  await expect(page.getByText('No client has a grant')).toBeVisible();
  await expect(page.getByText(web.password())).toHaveCount(0);
  await inspect(page, 'empty');

  await press(page, 'Copy Owner password');
  await expect.poll(steward.clipboard).toBe(web.password());
  const client_name = '<b>Chat</b> & {{name}} $t(common:save)';
  const { access_token } = await (await web.client({ client_name })).signIn(
    {},
    { password: await steward.clipboard() },
  );
  const row = page.getByRole('listitem').filter({ hasText: client_name });
  await expect(row).toContainText('Never used');
  expect(await steward.notifications()).toMatchObject([{ title: `${client_name} has signed in` }]);
  expect(await web.statusWith(access_token)).toBe(200);
  await expect(row).toContainText('Last used just now');

  await press(row, `Revoke ${client_name}`);
  await expect(page.getByRole('dialog')).toContainText(`Revoke “${client_name}”?`);
  await confirm(page, 'Revoke');
  await expect(row).toHaveCount(0);
  expect(await web.statusWith(access_token)).toBe(401);
});

test('a token gets what was ticked, and ends when the password is rotated', async ({ launch, folder }) => {
  const projects = [folder('shop', stewardProject()), folder('clinic', stewardProject())];
  const steward = await launch({ projects, settings: { public_url: publicUrl, discussion_mode: 'write' } });
  const { page } = steward;
  const web = await visitorOf(steward);
  await steward.open('Access');
  await press(page, 'Create access token');
  await page.getByLabel('Name').fill('Laptop');
  await page.getByLabel('Read discussions').uncheck();
  await expect(page.getByLabel('Save discussions')).not.toBeChecked();
  await page.getByLabel('All projects').uncheck();
  await expect(page.getByRole('button', { name: 'Create', exact: true })).toBeDisabled();
  await page.getByRole('checkbox', { name: 'shop' }).check();
  await page.getByLabel('Allow remote use').check();
  await inspect(page, 'new-token');
  await confirm(page, 'Create');
  const token = await page.getByRole('figure', { name: 'Access token' }).locator('code').innerText();
  await inspect(page, 'token-made');
  await confirm(page, 'Done');

  expect((await web.call(token, 'list_projects')).structuredContent.projects).toMatchObject([
    { name: 'shop' },
  ]);
  expect(JSON.parse(await steward.cli('grants', '--json')).grants).toMatchObject([
    { scopes: ['governance:read'] },
  ]);
  expect(await steward.notifications()).toEqual([]);

  const before = web.password();
  await press(page, 'Reveal the password');
  await expect(page.getByText(before)).toBeVisible();
  await press(page, 'Rotate…');
  await confirm(page, 'Rotate and revoke');
  await expect(page.getByText(before)).toHaveCount(0);
  await expect(page.getByText(web.password())).toBeVisible();
  expect(await web.statusWith(token)).toBe(401);
});

test("the tunnel's grant is widened, and revoking all stops the tunnel", async ({ launch, folder }) => {
  const openai = await startControlPlane();
  const client = installTunnelClient(folder('bin'), { controlPlane: openai.url });
  try {
    const steward = await launch({
      projects: [{ path: folder('shop', stewardProject()), share: 'source' }],
      settings: { route: 'tunnel', tunnel_id: tunnelId, tunnel_client: client.path },
      env: {
        CONTROL_PLANE_API_KEY: runtimeKey,
        MCP_AUTH_TOKEN: 'a-token-for-this-test',
        HTTPS_PROXY: '',
        https_proxy: '',
      },
    });
    const { page } = steward;
    await steward.open('Access');
    await press(page, 'Permissions…');
    await page.getByLabel('Read source and git').check();
    await confirm(page, 'Save');
    await expect(page.getByRole('listitem').filter({ hasText: 'ChatGPT tunnel' })).toContainText(
      'Read source and git',
    );
    await steward.cli('token', 'create', 'Editor');
    await expect(page.getByText('Token, this computer only')).toBeVisible();
    await expect(page.getByText('MCP_AUTH_TOKEN')).toBeVisible();
    await inspect(page, 'tunnel');

    await press(page, 'Revoke all');
    await confirm(page, 'Revoke all');
    await expect(page.getByText('No client has a grant')).toBeVisible();
    await expect.poll(async () => (await steward.tray.item('status')).label).toBe('Needs attention');
  } finally {
    await client.endAll();
    openai.close();
  }
});

test('the owner sets up a domain with the offered Caddyfile, guided by the check', async ({
  launch,
  folder,
}) => {
  const [caddyHome, issuer] = [folder('caddy'), `https://localhost:${await freePort()}`];
  // The app reads Caddy's authority as it starts, so a first Caddy makes it.
  let caddy = await startCaddy(caddyHome, `${issuer} {\nrespond "Welcome"\n}`);
  const restartCaddy = async (site: string) => {
    await caddy.stop();
    caddy = await startCaddy(caddyHome, site);
  };
  try {
    const steward = await launch({
      projects: [folder('shop', stewardProject())],
      settings: { discussion_mode: 'off' },
      env: { NODE_EXTRA_CA_CERTS: caddy.authority },
    });
    const { page } = steward;
    const [field, check] = [
      page.getByRole('textbox', { name: 'Public URL' }),
      page.getByRole('region', { name: 'Connection check' }),
    ];
    const enter = async (url: string) => {
      await field.fill(url);
      await field.press('Enter');
    };
    await page.getByText('Your own domain').click();
    await enter('http://steward.test/path');
    await expect(page.getByText('Enter an HTTPS address with no path')).toBeVisible();
    await enter(` ${issuer}/mcp `);
    await expect(field).toHaveValue(issuer);
    const site = await page.getByRole('figure', { name: 'proxy configuration' }).locator('code').innerText();
    await field.scrollIntoViewIfNeeded();
    await inspect(page, 'domain');

    await restartCaddy(site.replace('reverse_proxy', 'reverse_proxy /mcp'));
    await press(check, 'Run check');
    await expect(check.getByRole('alert')).toContainText('The proxy forwards only /mcp');
    await check.getByText('MCP call').scrollIntoViewIfNeeded();
    await inspect(page, 'only-mcp');
    await restartCaddy(site);
    await press(check, 'Run check');
    await expect(check).toContainText(`${issuer}/mcp works all the way`);
    await expect(page.getByText('3 of 4 done')).toBeVisible();
    await inspect(page, 'works');
    await page.getByRole('button', { name: 'Choose how ChatGPT reaches' }).click();

    await (await (await visitorOf(steward, issuer)).client()).signIn();
    await expect(page.getByText('One client is signed in.')).toBeVisible();
    await enter(publicUrl);
    await expect(page.getByRole('dialog')).toContainText('sign in again');
    await confirm(page, 'Change');
    await steward.open('Access');
    await expect(page.getByText(`It signed in at ${issuer}`)).toBeVisible();
  } finally {
    await caddy.stop();
  }
});

for (const [language, access, create, run] of [
  ['zh-CN', '访问权限', '创建访问令牌', '开始检查'],
  ['pt-BR', 'Acesso', 'Criar token de acesso', 'Verificar'],
]) {
  test(`it all fits the smallest window in ${language}`, async ({ launch, folder }) => {
    const issuer = `https://localhost:${await freePort()}`;
    const projects = [
      { path: folder('shop', stewardProject()), share: 'source', memory_write: true, commands: true },
    ];
    const steward = await launch({
      projects,
      settings: { language, public_url: issuer, discussion_mode: 'write' },
    });
    const { page, app } = steward;
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(760, 520));
    await (await (await visitorOf(steward, issuer)).client()).signIn();
    await page.getByRole('radio', { name: 'nginx', exact: true }).click();
    await inspect(page, 'domain');
    await press(page, run);
    await page.getByRole('alert').scrollIntoViewIfNeeded();
    await inspect(page, 'check');
    await steward.open(access);
    await expect(page.getByText('ChatGPT', { exact: true })).toBeVisible();
    await inspect(page, 'access');
    await press(page, create);
    await inspect(page, 'token');
  });
}
