import i18next from 'i18next';
import { type ReactNode, useLayoutEffect } from 'react';
import { Toaster } from '../components/toaster.tsx';
import { useCall } from '../lib/calls.ts';
import { usePlace } from '../lib/place.ts';
import { ChildChecklist } from '../screens/projects/child-checklist.tsx';
import { Citation } from './citation.tsx';
import { DropZone } from './drop-zone.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { screens } from './screens.ts';
import { useShortcuts } from './shortcuts.ts';
import { Sidebar } from './sidebar.tsx';

export function App(): ReactNode {
  const { data: app, isPending } = useCall('app:state');
  const place = usePlace();
  const current = screens.find(({ id }) => id === place.screen);
  const language = app?.language;

  useShortcuts();
  useLayoutEffect(() => void (language && i18next.changeLanguage(language)), [language]);

  if (isPending) return null;
  return (
    <div className="flex h-screen">
      <Sidebar />
      <main className="min-w-0 flex-1">
        <ErrorBoundary key={place.screen}>{current && <current.Screen />}</ErrorBoundary>
      </main>
      <DropZone />
      <ChildChecklist />
      <Citation />
      <Toaster />
    </div>
  );
}
