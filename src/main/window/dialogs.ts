import { dialog, type OpenDialogOptions } from 'electron';
import type { AppWindow } from './app-window.ts';

/** The system's file picker. Empty when the owner cancels. */
export async function pickPaths({ current }: AppWindow, options: OpenDialogOptions): Promise<string[]> {
  const picked = await (current ? dialog.showOpenDialog(current, options) : dialog.showOpenDialog(options));
  return picked.canceled ? [] : picked.filePaths;
}

export async function pickSavePath({ current }: AppWindow, defaultPath: string): Promise<string | undefined> {
  const options = { defaultPath };
  const picked = await (current ? dialog.showSaveDialog(current, options) : dialog.showSaveDialog(options));
  return picked.canceled ? undefined : picked.filePath;
}

export function pickFolders(window: AppWindow, { multiple }: { multiple: boolean }): Promise<string[]> {
  return pickPaths(window, {
    properties: multiple ? ['openDirectory', 'multiSelections'] : ['openDirectory'],
  });
}
