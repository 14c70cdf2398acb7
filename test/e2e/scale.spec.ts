import { writeCrowd } from './support/crowd.ts';
import { expect, test } from './support/fixture.ts';

test('1,000 projects and 100,000 requests can be scrolled to their end, with few rows drawn', async ({
  launch,
  folder,
}) => {
  const { page, open } = await launch({ projects: writeCrowd(folder('home')) });
  for (const [screen, last] of [
    ['Projects', 'project-999'],
    ['Activity', '/M-0.md'],
  ]) {
    await open(screen);
    const list = page.getByRole('region', { name: screen });
    await list.press('End');
    await expect(list.getByRole('button').last()).toContainText(last);
    expect(await list.getByRole('listitem').count()).toBeLessThan(50);
  }
  await page.getByRole('searchbox').fill('M-77777.md');
  await expect(page.getByText('1 request', { exact: true })).toBeVisible();
  await open('Inbox');
  await expect(page.getByText(/of 1,000/)).toBeVisible({ timeout: 60_000 });
});
