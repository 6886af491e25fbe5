import type { SessionInfo } from '@peek/protocol/rows';
import { clip, collapseSpace } from '@peek/protocol/text';
import { localTime } from '../local-time';
import { style, table } from '../output';

export function sessionTable(sessions: Omit<SessionInfo, 'profile'>[]): string {
  return table([
    ['ID', 'LAST ACTIVE', 'STATE', 'ERRORS', 'ORIGIN', 'TITLE'].map((heading) => style('dim', heading)),
    ...sessions.map(({ id, lastAt, live, source, errorCount, origin, title }) => [
      id,
      localTime(lastAt),
      live ? style('green', 'live') : source === 'import' ? 'imported' : 'ended',
      errorCount > 0 ? style('red', String(errorCount)) : '0',
      origin,
      clip(collapseSpace(title), 50),
    ]),
  ]);
}
