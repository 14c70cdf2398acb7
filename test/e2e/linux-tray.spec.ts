import { execFileSync, spawn } from 'node:child_process';
import { expect, test } from './support/fixture.ts';
import { isListening } from './support/steward.ts';

const xdotool = (...words) => execFileSync('xdotool', words.map(String), { encoding: 'utf8' });

test('the real icon in a panel opens its menu, and Stop there stops', async ({ launch }) => {
  const panel = spawn(
    'trayer',
    '--edge top --align left --widthtype pixel --width 120 --height 32'.split(' '),
  );
  try {
    xdotool('search', '--sync', '--onlyvisible', '--class', 'trayer');
    const steward = await launch({ args: ['--hidden'] });
    await expect.poll(() => isListening(steward.url)).toBe(true);

    // The icon takes a moment to dock. The menu opens at the pointer, with Stop as its second row.
    await expect(async () => {
      xdotool(
        'key',
        'Escape',
        'mousemove',
        16,
        16,
        'click',
        3,
        'sleep',
        1,
        'mousemove',
        60,
        62,
        'sleep',
        0.3,
        'click',
        1,
      );
      await expect.poll(() => isListening(steward.url), { timeout: 5000 }).toBe(false);
    }).toPass({ timeout: 60_000 });
    expect(await steward.tray.item('status')).toMatchObject({ label: 'Stopped' });
  } finally {
    panel.kill();
  }
});
