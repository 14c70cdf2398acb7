import { expect, onTestFinished, vi } from 'vitest';
import { publicUrl, visitor } from './oauth.ts';
import { stewardProject } from './projects.ts';
import { type Home, home, serve } from './steward.ts';

export function shopAndClinic() {
  return home({
    shop: stewardProject({
      decisions: [{ title: 'Deploy by container' }],
      items: [{ title: 'Pick a host' }],
    }),
    clinic: stewardProject({
      decisions: [{ title: 'Deploy the ward rota' }],
      items: [{ title: 'Ward budget' }],
    }),
  });
}

/** Steward behind its owner's domain, and a visitor to it. */
export async function servePublicly(environment: NodeJS.ProcessEnv = {}, place: Home = shopAndClinic()) {
  const settings = { OPPEN_PUBLIC_URL: publicUrl, ...environment };
  const steward = await serve(place, settings);
  steward.core.setUp();
  const idOf = (name: string) => steward.core.projects.registrationOf(name).id;
  return { ...steward, idOf, web: visitor(steward, settings.OPPEN_PUBLIC_URL || steward.origin) };
}

/** Stops the date for this test, and returns the function that moves it on. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  return (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000);
}

export async function expectError(sent: Response | Promise<Response>, status: number, error: string) {
  const response = await sent;
  expect({ status: response.status, ...(await response.json()) }).toMatchObject({ status, error });
}
