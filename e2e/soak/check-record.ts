import assert from 'node:assert/strict';
import { readSession, readStore } from '../delivery/stored';

/** The page, the browser and the server each read the clock at their own moment. */
const SLACK_MS = 1_000;

/** Fails unless all that the counters did is stored once or lies in a gap. Returns a sentence with the totals. */
export async function checkRecord(home, agent, { counters, served }) {
  const totals = { lines: 0, requests: 0, missing: 0, gaps: 0 };
  for (const { name, sessionId, counted, acknowledged = 0 } of counters) {
    const { lines, requests, gaps } = readSession(home, sessionId, (recording) => ({
      lines: recording.rows('console').map(({ ts, message }) => ({ ts, n: Number(message.split(' ')[1]) })),
      requests: recording.rows('request').map(({ url }) => url.split('/tick?')[1]),
      // Nothing records when a killed browser died, so that gap stands for all that follows it.
      gaps: recording.gaps().map((gap) => (/last moments/.test(gap.reason) ? { ...gap, to: Infinity } : gap)),
    }));
    const requireGap = (what, kind, from, to) =>
      assert.ok(
        gaps.some((gap) => [kind, 'all'].includes(gap.missing) && gap.ts <= to && gap.to >= from),
        `${name} lacks ${what} (${from} to ${to}), and its gaps are ${JSON.stringify(gaps)}`,
      );

    let last = { n: 0, ts: 0 };
    for (const line of [...lines, { n: Math.max(counted, lines.at(-1)?.n ?? 0) + 1, ts: Infinity }]) {
      assert.ok(line.n > last.n, `${name} has line ${line.n} after ${last.n}`);
      if (line.n > last.n + 1) {
        assert.ok(last.n >= acknowledged, `${name} lost line ${last.n + 1}, which was acknowledged`);
        requireGap(`lines ${last.n + 1} to ${line.n - 1}`, 'console', last.ts, line.ts);
        totals.missing += line.n - last.n - 1;
      }
      last = line;
    }

    for (const [query, ts] of served) {
      if (!query.startsWith(`${name}-`)) continue;
      const times = requests.filter((stored) => stored === query).length;
      assert.ok(times <= 1, `request ${query} is stored ${times} times`);
      if (times === 0) requireGap(`request ${query}`, 'network', ts - SLACK_MS, ts + SLACK_MS);
      totals[times ? 'requests' : 'missing']++;
    }

    if (lines.length > 0) {
      const { content } = await agent.call('get_dom_snapshot', {
        sessionId,
        format: 'text',
        maxChars: 200_000,
      });
      const items = content.match(/(?<=item )\d+/g)?.map(Number) ?? [];
      assert.ok(
        items.every((n, at) => n === at + 1),
        `${name} shows items out of turn`,
      );
      if (items.length < counted) requireGap(`items after ${items.length}`, 'dom', lines.at(-1).ts, Infinity);
    }
    totals.lines += lines.length;
    totals.gaps += gaps.length;
  }
  readStore(home, (db) => {
    assert.equal(db.pragma('integrity_check', { simple: true }), 'ok');
    assert.deepEqual(db.pragma('foreign_key_check'), []);
  });
  const { lines, requests, missing, gaps } = totals;
  return `${lines} lines and ${requests} requests are stored once; ${missing} are missing, each within one of ${gaps} gaps; the database is sound`;
}
