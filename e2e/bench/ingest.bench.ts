import assert from 'node:assert/strict';
import { rmSync, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { constants, createBrotliCompress } from 'node:zlib';
import { QUALITY } from '@peek/store/compress';
import { dbPath, openDb } from '@peek/store/db';
import { openRecording } from '@peek/store/sessions';
import { domEntry, element, loadEntry, snapshot, text } from '../fixtures/recorded';
import { batchFrames, feedHost } from './feed-host';
import { generateSession } from './generate-session';

const EVENTS = 1_000_000;

/** The built host, fed over its pipe as the browser feeds it. */
export default async function (bench) {
  // The long session leaves garbage in this process, whose collection would count against the snapshots.
  await largeSnapshot(bench);
  await longSession(bench);
}

async function longSession({ home, measure, row }) {
  const [batches, plain] = [[], []];
  for (const entries of generateSession(EVENTS, Date.now() - 86_400_000)) {
    batches.push(batchFrames(entries, batches.length + 1));
    plain.push(plainJson(entries));
  }
  const runs = [];
  let brotliBytes = 0;
  const { host, bare } = await measure(
    {
      async host() {
        runs.push(await store(home, batches, EVENTS));
        return runs.at(-1).cpuSeconds;
      },
      async bare() {
        const before = process.cpuUsage();
        for (const json of plain) JSON.parse(json.toString());
        const brotli = createBrotliCompress({ params: { [constants.BROTLI_PARAM_QUALITY]: QUALITY } });
        brotliBytes = (await pipeline(plain, brotli, buffer)).length;
        const { user, system } = process.cpuUsage(before);
        return (user + system) / 1e6;
      },
    },
    { rounds: 3, warmUp: 0 },
  );
  const highest = (name) => Math.max(...runs.map((run) => run[name]));
  row('CPU for 1,000,000 events, beside `JSON.parse` and brotli', host, {
    reference: bare,
    unit: 's',
    maxRatio: 2,
  });
  row("The host's peak memory at the end, beside halfway", highest('megabytes'), {
    reference: highest('halfwayMegabytes'),
    unit: 'MB',
    under: 150,
    maxRatio: 1.1,
  });
  row('The database with its indexes, beside brotli of the stream', statSync(dbPath()).size / 1e6, {
    reference: brotliBytes / 1e6,
    unit: 'MB',
    maxRatio: 1.5,
  });
}

async function largeSnapshot({ home, measure, row }) {
  const perMegabyte = (megabytes) => {
    const entry = snapshotOf(megabytes * 1e6);
    const batches = [batchFrames([loadEntry(entry.ts), entry], 1)];
    return async () => (await store(home, batches, 2)).ms / (entry.events.length / 1e6);
  };
  const { large, small } = await measure(
    { large: perMegabyte(60), small: perMegabyte(6) },
    { rounds: 5, warmUp: 0 },
  );
  row('Time per MB to store a snapshot of 60 MB, beside one of 6 MB', large, {
    reference: small,
    maxRatio: 1.25,
  });
}

async function store(home, batches, eventCount) {
  rmSync(home.peekHome, { recursive: true, force: true });
  const figures = await feedHost(home, batches);
  const db = openDb({ readonly: true });
  assert.equal(openRecording(db, 'fed').info.eventCount, eventCount);
  db.close();
  return figures;
}

/** One list of a batch's events and other entries, with no envelope and nothing escaped twice. */
function plainJson(entries) {
  const items = entries.map((entry) => entry.events?.replaceAll('\n', ',') ?? JSON.stringify(entry));
  return Buffer.from(`[${items}]`);
}

function snapshotOf(chars) {
  const rows = [];
  for (let id = 10, size = 0; size < chars; size += JSON.stringify(rows.at(-1)).length) {
    const cell = (words) => element(++id, 'td', { class: 'cell' }, text(++id, words));
    const cells = [`#${(id * 7_919) % 1e6}`, `Customer ${(id * 31) % 5_000}`, 'Open'].map(cell);
    rows.push(element(++id, 'tr', { class: 'order' }, ...cells));
  }
  return domEntry(snapshot(Date.now(), { ...element(4, 'table'), childNodes: rows }));
}
