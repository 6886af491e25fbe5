import { readFileSync } from 'node:fs';
import type { EmbeddedSession } from '@peek/protocol/viewer-calls';
import { distPath } from '@peek/store/paths';

/** The viewer as one HTML file. With a session in it, it needs no server, and may connect to none. */
export function viewerPage(embedded?: EmbeddedSession): string {
  const page = readFileSync(distPath('viewer', 'index.html'), 'utf8');
  if (!embedded) return page;
  const json = JSON.stringify(embedded).replaceAll('<', '\\u003c');
  return page
    .replace("connect-src 'self'", "connect-src 'none'")
    .replace('<!--session-->', () => `<script type="application/json" id="session">${json}</script>`);
}
