import { join } from 'node:path';
import { app } from 'electron';

export function resourcePath(name: string): string {
  return join(app.getAppPath(), 'resources', name);
}
