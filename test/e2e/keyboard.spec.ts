import { stewardProject } from '../support/projects.ts';
import { expect, test } from './support/fixture.ts';

const shop = stewardProject({
  decisions: [{ title: 'Deploy on Fridays', why: 'The shop is quiet.' }],
  items: [{ title: 'Pick a carrier' }],
});

async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${target}`);
}

test('a project is added, read, removed and restored with the keyboard alone', async ({
  steward,
  folder,
}) => {
  const { page } = steward;
  await steward.pick(folder('shop', shop));
  await page.keyboard.press('ControlOrMeta+o');
  await tabTo(page, page.getByRole('button', { name: /^index\.md.*Memory/ }));
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByText('The shop is quiet.')).toBeVisible();

  await tabTo(page, page.getByRole('button', { name: 'Remove' }));
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('button', { name: /^shop/ })).toBeVisible();
});

test('a dialog closes on Escape, and gives the focus back', async ({ steward: { page } }) => {
  const opener = page.getByRole('button', { name: 'VS Code' });
  await tabTo(page, opener);
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByRole('button', { name: 'Copy configuration' }));
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();
});

test('on every screen, Tab reaches each control and shows where it is', async ({ launch, folder }) => {
  const steward = await launch({ projects: [folder('shop', shop)], settings: { discussion_mode: 'write' } });
  const { page } = steward;
  await (await steward.client()).call('list_projects');
  const screens = page.getByRole('navigation').getByRole('button');
  await expect(screens).toHaveCount(7);
  for (const [index, name] of (await screens.allTextContents()).entries()) {
    await page.keyboard.press(`ControlOrMeta+${index + 1}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    // A group of options is one stop, within which the arrow keys move.
    const controls =
      'main :is(button:not([role=radio]), input, select, textarea, a, [role=radiogroup]):not(:disabled):visible';
    for (const control of await page.locator(controls).all()) {
      const isGroup = (await control.getAttribute('role')) === 'radiogroup';
      const stop = isGroup
        ? control.getByRole('radio', { checked: true }).or(control.getByRole('radio').first()).last()
        : control;
      await tabTo(page, stop);
      await expect(stop).toHaveCSS('outline-style', 'solid');
    }
  }
});
