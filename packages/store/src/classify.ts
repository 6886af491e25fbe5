import { createHash } from 'node:crypto';
import type { Target } from '@peek/protocol/entries';
import { type ProblemKind, type RowData, type RowKind, SLOW_INTERACTION_MS } from '@peek/protocol/rows';

export interface Classification {
  /** What lists of this kind are filtered by. */
  tag?: string;
  problem?: ProblemKind;
  /** Equal for repeats of the same thing. */
  fingerprint?: number;
  /** What a search should find the session by. */
  phrase?: string;
}

export function classify(row: RowData<RowKind>): Classification {
  switch (row.kind) {
    case 'console': {
      const isError = row.level === 'error';
      const topFrame = /^\s+at .*/m.exec(row.stack ?? '')?.[0];
      return {
        tag: row.level,
        problem: isError ? 'error' : undefined,
        fingerprint: fingerprint(row.level, row.message, topFrame),
        phrase: isError ? row.message : undefined,
      };
    }
    case 'request': {
      const path = row.url.replace(/[?#].*/s, '');
      const failed =
        (row.status ?? 0) >= 400 ||
        (row.failure !== undefined && !row.aborted) ||
        row.graphqlError !== undefined ||
        row.serverError === true;
      // The browser asks for this file by itself, so its absence is no fault of the page.
      const unasked = row.status === 404 && path.endsWith('/favicon.ico');
      return {
        tag: row.type,
        problem: failed && !unasked ? 'failed-request' : undefined,
        fingerprint: fingerprint(row.method, pathPattern(row.url), row.status, row.failure, row.graphqlError),
        phrase:
          failed && !unasked
            ? `${row.method} ${path} ${row.graphqlError ?? row.status ?? row.failure}`
            : undefined,
      };
    }
    case 'action': {
      const entered = ['fill', 'select'].includes(row.type) && !row.masked && row.value;
      const words = [row.target?.name, entered].filter(Boolean).join(' ');
      return { tag: row.type, phrase: words && `${row.type} ${words}` };
    }
    case 'frustration':
      return { problem: row.type, fingerprint: fingerprint(row.type, identity(row.target)) };
    case 'interaction':
      return {
        problem: row.durationMs > SLOW_INTERACTION_MS ? 'slow-interaction' : undefined,
        fingerprint: fingerprint(row.type, identity(row.target)),
      };
    case 'marker':
      return { problem: 'marker', fingerprint: fingerprint(row.ts, row.note), phrase: row.note };
    case 'load':
      return { tag: row.top ? 'top' : 'frame', phrase: row.url };
    case 'route':
      return { phrase: row.url };
    case 'message':
      return { tag: row.request };
    default:
      return {};
  }
}

/** A URL without its query and the ids in its path, so that calls of one endpoint are alike. */
export function pathPattern(url: string): string {
  return url.replace(/[?#].*/s, '').replace(/\/(\d+|[\da-f-]{24,36})(?=\/|$)/gi, '/:id');
}

/** What survives a reload, which a node id does not. */
function identity(target: Target | undefined): string {
  return target ? [target.tag, target.role, target.id, target.name ?? target.classes].join() : '';
}

function fingerprint(...parts: unknown[]): number {
  return createHash('sha1').update(JSON.stringify(parts)).digest().readUIntBE(0, 6);
}
