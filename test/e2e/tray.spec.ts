import { expect, test } from './support/fixture.ts';
import { isListening } from './support/steward.ts';

test('Stop in the tray closes the listener and is remembered; Start opens it again', async ({ launch }) => {
  const first = await launch();
  const iconOf = ({ app }) => app.evaluate(() => observed.trayIcon.toDataURL());
  await expect.poll(() => first.tray.item('status')).toMatchObject({ label: 'Running' });
  const runningIcon = await iconOf(first);
  await first.tray.click('stop');
  await expect(first.page.getByRole('heading', { name: 'Stopped' })).toBeVisible();
  expect(await isListening(first.url)).toBe(false);
  expect(await iconOf(first)).not.toBe(runningIcon);
  await first.quit();

  const second = await launch();
  await expect(second.page.getByRole('heading', { name: 'Stopped' })).toBeVisible();
  await second.tray.click('start');
  await expect.poll(() => isListening(second.url)).toBe(true);
});

test('with no public route the tray copies the local URL, and says that ChatGPT cannot reach it', async ({
  steward,
}) => {
  expect((await steward.tray.item('copy')).label).toContain('ChatGPT cannot reach it');
  await steward.tray.click('copy');
  await expect.poll(steward.clipboard).toBe(steward.url);
});

test("the tray copies a domain's connect URL", async ({ launch }) => {
  const steward = await launch({ settings: { public_url: 'https://steward.example.com/' } });
  expect((await steward.tray.item('copy')).label).toBe('Copy ChatGPT connect URL');
  await steward.tray.click('copy');
  await expect.poll(steward.clipboard).toBe('https://steward.example.com/mcp');
});

test('Add project in the tray opens the window on the new project', async ({ launch, folder }) => {
  const steward = await launch({ args: ['--hidden'] });
  await steward.pick(folder('notes'));
  await steward.tray.click('add-project');
  const page = await steward.app.firstWindow();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('notes');
});
