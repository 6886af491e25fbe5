import { transformSync } from 'esbuild';
import { adds, domEntry, element, loadEntry, mutation, ORIGIN, snapshot, text } from '../fixtures/recorded';

const ROWS = 300;
const EVENT_MS = 20;
const BATCH_EVENTS = 250;
const LOAD_EVENTS = 250_000;
/** As the recorder does: a new snapshot once the changes outweigh the last one, and this much. */
const MIN_CHANGE_CHARS = 512 * 1024;
const [CLOCK, STATUS, BUTTON, TBODY] = [11, 13, 14, 17];

const SOURCE = `${Array.from({ length: 300 }, (_, n) => `export function price${n}(order) {\n  return order.lines[${n}].price * order.rate;\n}\n`).join('')}
export function applyRefund(order) {
  return order.refund.amount;
}`;

/**
 * The batches of an orders dashboard of about 4,000 nodes, with `eventCount` rrweb events at 50 a second.
 * A request starts every 50 events and a click every 100; 1 click in 10 ends in a failed request and an
 * error with a source-mapped stack. `#status` changes once in 10,000 events, and `#clock` once in 10.
 */
export function* generateSession(eventCount, start = 1_700_000_000_000) {
  const script = transformSync(SOURCE, { minify: true, sourcemap: 'external', sourcefile: 'src/orders.js' });
  const stack = `TypeError\n    at r (${ORIGIN}/app.js:1:${script.code.indexOf('refund.amount') + 8})`;
  const asset = (path, type, content) => ({
    kind: 'asset',
    ts: start,
    url: ORIGIN + path,
    type,
    base64: Buffer.from(content).toString('base64'),
  });
  let entries = [
    asset('/app.js', 'script', `${script.code}//# sourceMappingURL=app.js.map`),
    asset('/app.js.map', 'source-map', script.map),
  ];
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  let [ids, load, rows, status, changeChars, snapshotChars, count] = [100, '', [], 'Connected', 0, 0, 0];
  let events = [];
  const newRow = () => {
    const cells = [
      `#${random(1e6)}`,
      `Customer ${random(5_000)}`,
      `${random(900)}.${random(99)} EUR`,
      'Open',
      `${random(28) + 1} May`,
      'Details',
    ];
    return element(
      ++ids,
      'tr',
      { class: 'order', 'data-order': String(ids) },
      ...cells.map((words) => element(++ids, 'td', { class: 'cell' }, text(++ids, words))),
    );
  };
  const takeSnapshot = (ts) => {
    const taken = domEntry(
      snapshot(
        ts,
        element(10, 'time', { id: 'clock' }, text(CLOCK, String(ts))),
        element(12, 'p', { id: 'status', role: 'status' }, text(STATUS, status)),
        element(BUTTON, 'button', {}, text(15, 'Refund')),
        element(16, 'table', {}, element(TBODY, 'tbody', {}, ...rows)),
      ),
      load,
    );
    entries.push(taken);
    [changeChars, snapshotChars, count] = [0, taken.events.length, count + 2];
  };
  const change = (ts, n) => {
    if (n % 10_000 === 5_001) {
      status = `Synced ${n}`;
      return mutation(ts, { texts: [{ id: STATUS, value: status }] });
    }
    if (n % 10 === 0) return mutation(ts, { texts: [{ id: CLOCK, value: String(ts) }] });
    if (n % 50 === 7) {
      rows.push(newRow());
      return mutation(ts, {
        removes: [{ parentId: TBODY, id: rows.shift().id }],
        adds: adds(TBODY, rows.at(-1)),
      });
    }
    const row = rows[random(ROWS)];
    if (n % 10 < 5)
      return {
        type: 3,
        timestamp: ts,
        data: { source: 1, positions: [{ x: random(800), y: random(600), id: row.id, timeOffset: 0 }] },
      };
    if (n % 10 < 7) {
      row.attributes.class = random(2) ? 'order' : 'order fresh';
      return mutation(ts, { attributes: [{ id: row.id, attributes: { class: row.attributes.class } }] });
    }
    const [amount] = row.childNodes[2].childNodes;
    amount.textContent = `${random(900)}.${random(99)} EUR`;
    return mutation(ts, { texts: [{ id: amount.id, value: amount.textContent }] });
  };

  for (let n = 0; count < eventCount; n++) {
    const ts = start + n * EVENT_MS;
    if (n % LOAD_EVENTS === 0) {
      load = `load-${n}`;
      rows = Array.from({ length: ROWS }, newRow);
      entries.push(loadEntry(ts, load));
      takeSnapshot(ts);
    }
    events.push(change(ts, n));
    count++;
    if (n % 100 === 0)
      entries.push({
        kind: 'action',
        ts,
        load,
        type: 'click',
        target: { node: BUTTON, tag: 'button', role: 'button', name: 'Refund' },
      });
    if (n % 50 === 1) {
      const failed = n % 1_000 === 901;
      const body = failed ? { error: 'Refund window closed' } : { id: n, total: random(900), state: 'open' };
      entries.push({
        kind: 'request',
        ts,
        load,
        seenBy: 'page',
        key: String(n),
        method: 'POST',
        url: `${ORIGIN}/api/orders/${random(40)}`,
        type: 'fetch',
        status: failed ? 500 : 200,
        durationMs: 30,
        responseBody: { text: JSON.stringify(body) },
      });
    }
    if (n % 1_000 === 904)
      entries.push({
        kind: 'console',
        ts,
        load,
        level: 'error',
        source: 'uncaught',
        message: "TypeError: Cannot read properties of undefined (reading 'amount')",
        stack,
      });
    if ((n + 1) % BATCH_EVENTS > 0 && count < eventCount) continue;
    entries.push(domEntry(events, load));
    changeChars += entries.at(-1).events.length;
    if (changeChars > Math.max(MIN_CHANGE_CHARS, snapshotChars) && count + 2 <= eventCount) takeSnapshot(ts);
    yield entries;
    [entries, events] = [[], []];
  }
}
