import AxeBuilder from '@axe-core/playwright';
import { expect, type Page, test } from '@playwright/test';

/** Saves a picture of the window in both themes, and fails on what axe finds or on anything cut off at the side. */
export async function inspect(page: Page, name: string) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.screenshot({ path: test.info().outputPath(`${name}-${colorScheme}.png`) });
    // The usual mode opens a second page, which Electron does not allow.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect
      .soft(
        serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        `${name}, ${colorScheme}`,
      )
      .toEqual([]);
  }
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll('body *:not(input, select, .sr-only, svg *)')]
      .filter(
        (element) =>
          element.scrollWidth > element.clientWidth + 1 &&
          element.clientWidth > 1 &&
          getComputedStyle(element).textOverflow !== 'ellipsis',
      )
      .map((element) => element.outerHTML.slice(0, 200)),
  );
  expect.soft(overflowing, `${name}, too wide`).toEqual([]);
}
