import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { Page } from '@playwright/test';

/** Drags folders from outside onto the window, as a file manager does. */
export async function drop(page: Page, files: string[]) {
  await page.getByRole('navigation').waitFor();
  const input = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await input.send('Input.dispatchDragEvent', {
      type,
      x: 400,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

export function openScreen(page: Page, name: string) {
  return page.getByRole('navigation').getByRole('button', { name }).click();
}

export async function connectClient(transport) {
  const client = new Client({ name: 'test-client', version: '1.0.0' });
  await client.connect(transport);
  return {
    close: () => client.close(),
    tools: () => client.listTools(),
    call: (name, args = {}) => client.callTool({ name, arguments: args }),
  };
}
