import { useEffect } from 'react';
import { go } from '../lib/place.ts';
import { dismissToast, toasts } from '../lib/toasts.ts';
import { pickFolders } from '../screens/projects/add-folders.ts';
import { screens } from './screens.ts';

function undoLast(): void {
  const last = toasts.get().findLast(({ undo }) => undo);
  if (!last) return;
  dismissToast(last.id);
  last.undo?.();
}

function onKeyDown({ ctrlKey, metaKey, altKey, shiftKey, key, target }: KeyboardEvent): void {
  // AltGr, with which some keyboards type, reports itself as Ctrl and Alt.
  if (!(ctrlKey || metaKey) || altKey || document.querySelector('[role=dialog]')) return;
  const screen = screens[Number(key) - 1];
  const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (screen) go({ screen: screen.id });
  else if (key === ',') go({ screen: 'settings' });
  else if (key === 'w') window.close();
  else if (key === 'o') void pickFolders();
  else if (key === 'f') document.querySelector<HTMLElement>('input[type=search]')?.focus();
  else if (key === 'z' && !shiftKey && !isTyping) undoLast();
}

export function useShortcuts(): void {
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
