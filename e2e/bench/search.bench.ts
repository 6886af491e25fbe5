import assert from 'node:assert/strict';
import { openDb } from '@peek/store/db';
import { ingest } from '@peek/store/ingest';
import { connectAgent } from '../fixtures/agent';
import { loadEntry, ORIGIN } from '../fixtures/recorded';

const SESSIONS = 10_000;
const ROUTES = 10;
const CLICKS = 20;

/** Finding a session by its words, through a real MCP client. Each search has to look at every session. */
export default async function ({ home, measure, row }) {
  const db = openDb();
  db.transaction(() => {
    for (let n = 0; n < SESSIONS; n++)
      ingest(db, { session: { id: `s${n}`, source: 'tab', origin: ORIGIN }, seq: 1, entries: entriesOf(n) });
  })();
  db.close();
  const agent = await connectAgent(home);
  const search = (query, expected) => async () => {
    const { sessions } = await agent.call('list_recent_sessions', { query });
    assert.deepEqual(
      sessions.map(({ id }) => id),
      expected,
    );
  };
  try {
    const { oldest, nowhere } = await measure({
      oldest: search('orders TypeError refund-0!', ['s0']),
      nowhere: search('nowhere', []),
    });
    row('Three words that only the oldest of 10,000 sessions has together', oldest, { under: 300 });
    row('A word that none has', nowhere, { under: 300 });
  } finally {
    await agent.close();
  }
}

function entriesOf(n) {
  const at = { ts: 1_700_000_000_000 + n * 60_000, load: 'a' };
  return [
    loadEntry(at.ts),
    { ...at, kind: 'title', title: `Orders of customer ${n}` },
    ...Array.from({ length: ROUTES }, (_, page) => ({
      ...at,
      kind: 'route',
      how: 'push',
      url: `${ORIGIN}/customers/${n}/orders?page=${page}`,
    })),
    ...Array.from({ length: CLICKS }, (_, order) => ({
      ...at,
      kind: 'action',
      type: 'click',
      target: { node: 10, tag: 'button', name: `Open order ${n * CLICKS + order}` },
    })),
    { ...at, kind: 'console', level: 'error', source: 'uncaught', message: `TypeError: no refund-${n}!` },
  ];
}
