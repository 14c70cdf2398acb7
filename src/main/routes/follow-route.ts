import { powerMonitor } from 'electron';
import type { Host } from '../host.ts';
import { notify } from '../notify.ts';
import { watchForOutage } from './outage.ts';

export function followRoute(host: Host): void {
  const { service } = host.core;
  powerMonitor.on('resume', () => void service.reconnect());
  service.printed.on(() => host.window.refresh('route:log'));
  watchForOutage(service, () => notify(host, host.texts().outage, { screen: 'connect' }));
}
