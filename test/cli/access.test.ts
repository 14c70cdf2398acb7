import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { steward } from '../support/clients.ts';
import { freePort } from '../support/free-port.ts';
import { publicUrl, returned, visitor } from '../support/oauth.ts';
import { expectError, shopAndClinic } from '../support/public-steward.ts';

/** `steward serve` in a process of its own, and a client that has signed in to it. */
async function running(issuer = publicUrl) {
  const { state, environment } = shopAndClinic();
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const run = (...args) => steward(args, { ...environment, OPPEN_PUBLIC_URL: issuer });
  const web = visitor({ origin, state }, issuer || origin);
  const start = async () => {
    const server = run('serve', '--port', String(port));
    let printed = '';
    server.stdout.on('data', (chunk) => {
      printed += chunk;
    });
    await expect.poll(() => printed, { timeout: 50_000 }).toContain('Serving at');
    return { server };
  };
  const { server } = await start();
  const client = await web.client();
  return { state, origin, run, web, start, server, client, tokens: await client.signIn() };
}

it('keeps registrations, open consents, codes and tokens through a kill', async () => {
  const { web, start, server, client, tokens } = await running();
  const [code, { submit }] = [await client.code(), await client.authorize()];
  const renewed = await (await client.refresh(tokens.refresh_token)).json();
  server.kill('SIGKILL');
  await server;
  await start();

  expect(await web.statusWith(renewed.access_token)).toBe(200);
  expect((await client.refresh(renewed.refresh_token)).status).toBe(200);
  expect((await client.redeem(code)).status).toBe(200);
  expect((await client.redeem(returned(await submit()).code)).status).toBe(200);
});

it('lists grants, and revokes one in the running server', async () => {
  const { run, web, tokens } = await running();
  const { stdout: token } = await run('token', 'create', 'Laptop', '--remote', '--project', 'shop', 'shop');
  await web.statusWith(tokens.access_token);
  const { stdout } = await run('grants');
  expect(stdout).toMatch(/ChatGPT\n.*oauth, https:\/\/steward\.test\n.*governance:read\n.*all\n.*last used/);
  expect(stdout).toMatch(/Laptop\n.*token, local and remote\n.*\n.*: shop\n.*never used/);

  const [{ id }] = JSON.parse((await run('grants', '--json')).stdout).grants;
  expect((await run('grants', 'revoke', id)).exitCode).toBe(0);
  expect([await web.statusWith(tokens.access_token), await web.statusWith(token)]).toEqual([401, 200]);
  expect(await run('grants', 'revoke', id)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('No grant'),
  });
});

it.each(['revoke-all', 'rotate-password'])('%s ends grants and sign-ins under way', async (command) => {
  const { run, web, client, tokens, state } = await running();
  const [before, code, { submit }] = [web.password(), await client.code(), await client.authorize()];
  await submit({ decision: 'choose' });
  const { stdout } = await run(command, '--json');
  expect(JSON.parse(stdout).revoked).toBe(1);
  expect(stdout).not.toContain(web.password());

  expect(await web.statusWith(tokens.access_token)).toBe(401);
  await expectError(client.refresh(tokens.refresh_token), 400, 'invalid_grant');
  await expectError(client.redeem(code), 400, 'invalid_grant');
  expect((await submit()).status).toBe(403);

  const withOldPassword = await (await client.authorize()).submit({ password: before });
  expect(withOldPassword.status).toBe(command === 'revoke-all' ? 303 : 403);
  expect(await client.signIn()).toHaveProperty('access_token');
  if (process.platform !== 'win32')
    expect(statSync(join(state, 'owner-access.txt')).mode & 0o777).toBe(0o600);
});

it('doctor finds the running server, wherever it listens', async () => {
  const { run, origin } = await running('');
  const { exitCode, stdout } = await run('doctor');
  expect(stdout).toContain(`passed   MCP call\n\nClients on this computer can connect at ${origin}/mcp`);
  expect(exitCode).toBe(0);
});

it('logs that it listens, and not that a proxy which it cannot see is connected', async () => {
  const { environment } = shopAndClinic();
  const settings = { ...environment, OPPEN_PUBLIC_URL: publicUrl, MCP_LOG_LEVEL: 'info' };
  const server = steward(['serve', '--port', String(await freePort())], settings);
  await once(server.stdout, 'data');
  server.kill();
  expect((await server).stderr).toMatch(/Connecting…\n.* Listening\./);
});

it('does not serve the domain route without a public URL', async () => {
  const args = ['serve', '--route', 'domain', '--port', String(await freePort())];
  expect(await steward(args, shopAndClinic().environment)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Set OPPEN_PUBLIC_URL'),
  });
});
