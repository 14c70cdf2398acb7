import './locales/i18n.ts';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient, refresh } from './lib/calls.ts';
import { go } from './lib/place.ts';
import { addFolders } from './screens/projects/add-folders.ts';
import { App } from './shell/app.tsx';
import { citedLink } from './shell/citation.tsx';

window.steward.listen((event) => {
  if (event.type === 'go') go(event.place);
  if (event.type === 'changed') void refresh(event.prefixes);
  if (event.type === 'add-folders') void addFolders(event.paths);
  if (event.type === 'cite') citedLink.set(event.link);
});

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
