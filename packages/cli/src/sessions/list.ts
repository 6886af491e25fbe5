import { listRecentSessions } from '@peek/mcp/tools/list-recent-sessions';
import { callTool } from '../call-tool';
import { type OutputOptions, print } from '../output';
import { sessionTable } from './session-table';

export interface ListOptions extends OutputOptions {
  limit: number;
  origin?: string;
  query?: string;
  withErrors?: boolean;
}

export async function list({ json, ...filters }: ListOptions): Promise<void> {
  const reply = await callTool(listRecentSessions, filters, { asOwner: true });
  print({ json }, reply, () =>
    reply.sessions.length > 0
      ? `${sessionTable(reply.sessions.map((session) => ({ ...session, lastAt: session.ts })))}\n\n${reply.summary}`
      : 'No recording was found. `peek status` tests whether recording works.',
  );
}
