import { Notification } from 'electron';
import type { Host } from './host.ts';
import type { Place } from './ipc/types.ts';

// A notification that is collected as garbage no longer reports its click.
const showing = new Set<Notification>();

/** A system notification that opens the window at `place` when it is clicked. */
export function notify(host: Host, text: { title: string; body: string }, place: Place): void {
  if (!Notification.isSupported()) return;
  const notification = new Notification(text);
  showing.add(notification);
  notification.on('close', () => showing.delete(notification));
  notification.on('click', () => host.window.open(place));
  notification.show();
}
