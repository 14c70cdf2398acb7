import type { Host } from './host.ts';
import { notify } from './notify.ts';

/** Tells the owner of each sign-in. The other kinds of grant are their own doing, on this computer. */
export function announceGrants(host: Host): void {
  host.core.grants().created.on(({ kind, name }) => {
    if (kind !== 'oauth') return;
    // The name goes in the title, because Linux desktops read markup in a notification's body.
    const { title, body } = host.texts().newGrant;
    notify(host, { title: title(name), body }, { screen: 'access' });
  });
}
