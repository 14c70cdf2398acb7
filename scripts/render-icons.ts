// Redraws the PNG files in resources/. Needs `rsvg-convert` (librsvg).
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';

const bookmark = 'M8.5 3h15A2.5 2.5 0 0 1 26 5.5V29l-10-5.5L6 29V5.5A2.5 2.5 0 0 1 8.5 3z';

// Each state differs in shape as well as colour, because macOS draws the shape alone.
const states = {
  stopped: { colour: '#7d8594', filled: false, mark: 'M12 13h8' },
  connecting: { colour: '#c27803', filled: false, mark: 'M11.5 13h.01M16 13h.01M20.5 13h.01' },
  connected: { colour: '#4263eb', filled: true, mark: 'M11 13.5l3.5 3.5 6.5-7.5' },
  problem: { colour: '#e03131', filled: true, mark: 'M16 8v6M16 19h.01' },
};
type State = (typeof states)[keyof typeof states];

const svg = (body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" fill="none" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">${body}</svg>`;

function template({ filled, mark }: State): string {
  const shape = `<path d="${bookmark}" stroke="#fff" stroke-width="2.5" fill="${filled ? '#fff' : 'none'}"/>`;
  const inner = `<path d="${mark}" stroke="${filled ? '#000' : '#fff'}"/>`;
  return svg(`<mask id="m">${shape}${inner}</mask><rect width="32" height="32" fill="#000" mask="url(#m)"/>`);
}

/** A mid-tone fill with a white mark is legible on light and dark panels alike. */
function coloured({ colour, mark }: State): string {
  return svg(
    `<path d="${bookmark}" fill="${colour}" stroke="${colour}" stroke-width="4"/><path d="${mark}" stroke="#fff"/>`,
  );
}

function render(input: string, size: number, file: string): void {
  execFileSync('rsvg-convert', ['-w', `${size}`, '-h', `${size}`, '-o', `resources/${file}`], { input });
}

mkdirSync('resources/tray', { recursive: true });
for (const [name, state] of Object.entries(states)) {
  render(template(state), 18, `tray/${name}Template.png`);
  render(template(state), 36, `tray/${name}Template@2x.png`);
  render(coloured(state), 16, `tray/${name}.png`);
  render(coloured(state), 32, `tray/${name}@2x.png`);
  render(coloured(state), 48, `tray/${name}@3x.png`);
}
execFileSync('rsvg-convert', ['-w', '1024', '-o', 'resources/icon.png', 'resources/icon.svg']);
execFileSync('rsvg-convert', ['-w', '128', '-o', 'resources/window.png', 'resources/icon.svg']);
