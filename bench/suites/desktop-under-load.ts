import { expect } from '@playwright/test';
import { writeCrowd } from '../../test/e2e/support/crowd.ts';
import { launchSteward } from '../../test/e2e/support/steward.ts';
import { summary, timed } from '../support/measure.ts';
import { figure, table, times } from '../support/table.ts';

/** Scrolls two rows or so a frame, with a long jump now and then, and gives the time between frames. */
async function scroll(list: HTMLElement) {
  const frame = () => new Promise(requestAnimationFrame);
  const gaps = [];
  for (let step = 1, last = await frame(); step <= 240; step++) {
    list.scrollTop += step % 30 === 0 ? list.scrollHeight / 10 : 120;
    const now = await frame();
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

export async function underLoad(scratch: string) {
  const steward = await launchSteward(scratch, { projects: writeCrowd(scratch) });
  const { page } = steward;
  const row = table('With 1,000 projects and 100,000 rows of activity', [
    'Screen',
    'First rows, ms',
    'Frame while scrolling, ms',
    'Longest frame, ms',
  ]);
  try {
    await steward.open('Projects');
    await page.getByRole('searchbox').fill('project-999');
    await expect(page.getByText('1 decision')).toHaveCount(1, { timeout: 120_000 });
    for (const screen of ['Projects', 'Inbox', 'Activity']) {
      await steward.open('Settings');
      await page.reload();
      const list = page.locator('main section:has(li[aria-posinset])').first();
      await page.getByRole('navigation').waitFor();
      const opening = await timed(async () => {
        await steward.open(screen);
        await page.waitForFunction(() => document.querySelector('main li[aria-posinset] button'));
      });
      const gaps = await list.evaluate(scroll);
      row(screen, figure(opening), times(summary(gaps)), figure(Math.max(...gaps)));
    }
  } finally {
    await steward.quit();
  }
}
