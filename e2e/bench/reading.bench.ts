import assert from 'node:assert/strict';
import { openDb } from '@peek/store/db';
import { endSession, ingest } from '@peek/store/ingest';
import { openRecording } from '@peek/store/sessions';
import { connectAgent } from '../fixtures/agent';
import { ORIGIN } from '../fixtures/recorded';
import { generateSession } from './generate-session';
import { peakMegabytes } from './peak-megabytes';

const SIZES = { short: 10_000, long: 1_000_000 };
/** A test of the same length in both sessions: 15 clicks, and at least one error. */
const TEST_MS = 30_000;

/** The reading tools on a long session, beside the same on a short one, through a real MCP client. */
export default async function ({ home, measure, row }) {
  const db = openDb();
  const sessions = Object.fromEntries(Object.entries(SIZES).map(([id, size]) => [id, store(db, id, size)]));
  db.close();
  const agent = await connectAgent(home);
  /** Each round asks about another moment, since the cost of one depends on how far it is from a snapshot. */
  const onBoth = (ask) =>
    measure(
      Object.fromEntries(
        Object.entries(sessions).map(([sessionId, { startedAt, lastAt }]) => [
          sessionId,
          (round) => ask(sessionId, Math.round(lastAt - (lastAt - startedAt) * 0.8 * ((round * 0.618) % 1))),
        ]),
      ),
      { rounds: 41 },
    );
  try {
    const questions = {
      Summary: async (sessionId) =>
        assert((await agent.call('get_session_summary', { sessionId })).problems.length > 0),
      Explanation: async (sessionId, to) => {
        const { error, domChanges } = await agent.call('get_user_action_before_error', { sessionId, to });
        assert(error.frames[0].function === 'applyRefund' && domChanges.length > 0);
      },
      'Test code': async (sessionId, to) =>
        assert.match(
          (
            await agent.call('generate_playwright_repro', {
              sessionId,
              from: to - TEST_MS,
              to,
              verify: false,
            })
          ).code,
          /Refund.*click/,
        ),
      DOM: async (sessionId, ts) =>
        assert.match(
          (await agent.call('get_dom_snapshot', { sessionId, ts, format: 'html' })).content,
          /Refund/,
        ),
    };
    for (const [name, ask] of Object.entries(questions)) {
      const { long, short } = await onBoth(ask);
      row(`${name}, 1,000,000 events beside 10,000`, long, { reference: short, under: 100, maxRatio: 2 });
    }
    row("The server's peak memory after all those calls", peakMegabytes(agent.pid), {
      unit: 'MB',
      under: 150,
    });

    const history = (selector) => async () =>
      assert((await agent.call('query_dom_history', { sessionId: 'long', selector })).changes.length > 0);
    const { rare, busy, single } = await measure(
      { rare: history('#status'), busy: history('#clock'), single: history('e1.101') },
      { rounds: 9, warmUp: 1 },
    );
    row('History of an element that changes 100 times, first reply', rare, { under: 300 });
    row('History of an element that changes 100,000 times, first reply', busy, { under: 300 });
    row('History of a short-lived element, by ref', single, { under: 300 });
  } finally {
    await agent.close();
  }
}

function store(db, id, size) {
  let seq = 0;
  for (const entries of generateSession(size))
    ingest(db, { session: { id, source: 'tab', origin: ORIGIN }, seq: ++seq, entries });
  endSession(db, id);
  const { info } = openRecording(db, id);
  assert.equal(info.eventCount, size);
  return info;
}
