import type { Row, TimeWindow } from '@peek/protocol/rows';
import { clip } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';

/** What the clients of Vite, webpack and Next.js log once they have swapped a module. */
const HOT_UPDATE = /^\[(?:vite\] (?:css )?hot updated: (\S+)|HMR\]\s+- (\S+)|Fast Refresh\] done)/;
const DEV_SOCKET = /webpack[-_]hmr|\/_next\/hmr|\/(ng-cli-ws|sockjs-node|livereload)\b/;
/** What those servers send their page when a source file is saved. */
const EDIT_NOTICE =
  /^\{"(type|action)":"(update|full-reload|error|invalid|static-changed|building|serverComponentChanges|reloadPage)"/;
const LOOK_BACK_MS = 5_000;
/** A module that fails as it runs does so before the update is logged. */
const LOGGED_WITHIN_MS = 500;
const LOOKED_AT = 100;
const MAX_FILES = 5;

export interface HotUpdate {
  ts: number;
  files: string[];
}

/** The code that a dev server swapped in between the last action, at `since`, and `ts`. */
export function hotUpdateBefore(recording: Recording, ts: number, since: number): HotUpdate | undefined {
  const updates = recording
    .rows('console', {
      from: Math.max(since, ts - LOOK_BACK_MS),
      to: ts + LOGGED_WITHIN_MS,
      tags: ['debug', 'log', 'info'],
      newestFirst: true,
      limit: LOOKED_AT,
    })
    .flatMap((row) => {
      const match = HOT_UPDATE.exec(row.message);
      return match ? { ts: row.ts, file: match[1] ?? match[2] } : [];
    });
  const files = new Set(updates.flatMap(({ file }) => (file ? clip(file, 150) : [])));
  return updates[0] && { ts: updates[0].ts, files: [...files].slice(0, MAX_FILES) };
}

/** The latest of the lines with which a dev server's client says that it swapped a module. */
export function hotUpdates(recording: Recording, window: TimeWindow, limit: number): Row<'console'>[] {
  return ['hot updated: ', '[HMR]  - ', '[Fast Refresh] done']
    .flatMap((text) =>
      recording.rows('console', {
        ...window,
        text,
        tags: ['debug', 'log', 'info'],
        newestFirst: true,
        limit,
      }),
    )
    .filter(({ message }) => HOT_UPDATE.test(message));
}

export function updatedFile({ message }: Row<'console'>): string | undefined {
  const [, vite, webpack] = HOT_UPDATE.exec(message) ?? [];
  return (vite ?? webpack)?.slice(0, 150);
}

/** When a dev server first told the page of an edit, within a window. From then on the page runs other code. */
export function firstEdit(recording: Recording, { from, to }: TimeWindow): number | undefined {
  const sockets = recording
    .rows('request', {
      from: recording.loadAt(from ?? 0)?.ts,
      to,
      tags: ['websocket', 'eventsource'],
      limit: LOOKED_AT,
    })
    .filter((row) => isDevServerSocket(recording, row));
  if (sockets.length === 0) return undefined;
  return recording
    .rows('message', { from, to, tags: sockets.map(({ id }) => id), limit: 10 * LOOKED_AT })
    .find(({ body }) => EDIT_NOTICE.test(body.text ?? ''))?.ts;
}

/** Whether the page at `ts` came from a dev server, whose unbundled and unminified code is no measure of the app's. */
export function isFromDevServer(recording: Recording, ts: number): boolean {
  const query = { from: recording.loadAt(ts)?.ts, tags: ['websocket', 'eventsource'], limit: 5 };
  return recording.rows('request', query).some((row) => isDevServerSocket(recording, row));
}

export function isDevServerSocket(recording: Recording, { id, type, url }: Row<'request'>): boolean {
  if (type !== 'websocket' && type !== 'eventsource') return false;
  if (DEV_SOCKET.test(url)) return true;
  const [greeting] = recording.rows('message', { tags: [id], limit: 1 });
  if (/^\{"type":"(hot|liveReload)"\}$/.test(greeting?.body.text ?? '')) return true;
  // An app's own server may greet as Vite's does, but only Vite's client logs it.
  if (greeting?.body.text !== '{"type":"connected"}') return false;
  const answer = { from: greeting.ts, to: greeting.ts + LOGGED_WITHIN_MS, text: '[vite] connected' };
  return new URL(url).pathname.endsWith('/') && recording.count('console', answer) > 0;
}
