import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import { plural } from '@peek/protocol/text';
import { z } from 'zod';
import { defineTool, READS_LOCALLY } from '../tool';

export const listRecentSessions = defineTool({
  name: 'list_recent_sessions',
  group: 'recordings',
  description:
    'Find a session: the default, then the most recently active. Needed only when the default is not the one that you want.',
  input: {
    limit: z.number().int().positive().default(10),
    origin: z.string().optional(),
    query: z.string().optional().describe('Words in titles, URLs, errors or actions'),
    from: z.number().optional(),
    withErrors: z.boolean().optional(),
  },
  annotations: READS_LOCALLY,
  async run({ limit, origin, ...filters }, call) {
    const { lastUsedSession, listSessions } = await import('@peek/store/sessions');
    await call.flush();
    const query = { ...call.access, ...filters, origin: origin && originOf(origin), limit: limit + 1 };
    const headless = await call.services.headless.search(query);
    const db = call.services.db();
    const id = lastUsedSession(db, call.access)?.id;
    const first = id ? listSessions(db, { ...query, id }) : [];
    const others = [...listSessions(db, query), ...headless].filter((session) => session.id !== id);
    const found = [...first, ...others.sort((a, b) => b.lastAt - a.lastAt)];
    const sessions = found.slice(0, limit).map(({ profile: _profile, lastAt, ...session }) => ({
      ...session,
      ts: lastAt,
      default: session.id === id || undefined,
    }));
    const more = found.length > limit ? '; raise limit for older ones' : '';
    const order =
      first.length > 0 && sessions.length > 1
        ? 'the one that the user last used first, then the most recently active'
        : 'the most recently active first';
    return {
      summary:
        sessions.length > 0
          ? `${plural(sessions.length, 'session')}, ${order}${more}.`
          : 'No session was found. get_status tests whether recording works.',
      sessions,
    };
  },
});

function originOf(text: string): string {
  const origin = webOrigin(text);
  if (origin) return origin;
  throw new PeekError(
    'invalid_argument',
    `"${text}" is not an origin.`,
    'Give it with its scheme, such as http://localhost:3000, or search with query.',
  );
}
