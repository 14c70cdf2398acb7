import { type Session, session, type WebContents } from 'electron';
import { pageUrl, servePage } from './page.ts';

let confined: Session | undefined;

/** A session kept in memory, which grants no permission and loads nothing but the app's own page. */
export function confinedSession(): Session {
  if (confined) return confined;
  confined = session.fromPartition('window');
  confined.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  confined.setPermissionCheckHandler(() => false);
  // Chromium would download dictionaries.
  confined.setSpellCheckerLanguages([]);
  confined.on('will-download', (event) => event.preventDefault());
  const ownUrls = [pageUrl, pageUrl.replace(/^http/, 'ws'), 'devtools://'];
  confined.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !ownUrls.some((own) => url.startsWith(own)) }),
  );
  servePage(confined);
  return confined;
}

export function forbidNavigation(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => event.preventDefault());
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}
