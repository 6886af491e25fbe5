import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { importFile } from '@peek/analysis/import/import-file';
import { EXPORT_FORMATS } from '@peek/cli/sessions/export-formats';
import { encodeFrame, readFrames } from '@peek/host/framing';
import { Host } from '@peek/host/host';
import { runTool } from '@peek/mcp/run-tool';
import { Services } from '@peek/mcp/services';
import { TOOLS } from '@peek/mcp/tools';
import { BUNDLE_FORMAT, BUNDLE_VERSION } from '@peek/protocol/bundle';
import { PeekError } from '@peek/protocol/errors';
import { parseStack } from '@peek/protocol/stack';
import { VERSION } from '@peek/protocol/version';
import { openDb } from '@peek/store/db';
import { deleteSessions, listSessions, openRecording } from '@peek/store/sessions';
import fc from 'fast-check';
import { ORIGIN } from '../fixtures/recorded';
import { damaged } from './damaged';
import { asSent, ENTRIES, EVENTS, PLUGIN_EVENTS } from './sample-session';

const READS = [
  ['get_session_summary'],
  ['get_session_console_errors'],
  ['get_session_network_errors', { all: true }],
  ['get_user_action_before_error'],
  ['get_performance'],
  ['get_dom_snapshot', { format: 'html' }],
  ['get_dom_snapshot', { format: 'text' }],
  ['query_dom_history'],
  ['query_dom_history', { selector: 'button.go' }],
  ['query_dom_history', { text: 'failed' }],
  ['generate_playwright_repro', { verify: false }],
];

/**
 * What must hold of peek's own parsers for any input: an answer or a refusal with a next step, and whatever
 * was accepted can be read. They run in this process, whose PEEK_HOME must be `home`'s.
 */
export function fuzzTargets(home) {
  const db = openDb();
  const services = new Services();
  const sent = [];
  const host = new Host(db, {
    send: (message) => sent.push(message),
    call: async () => ({ result: { unanswered: [], paused: [] } }),
  });
  host.receive({ type: 'hello', version: VERSION, profile: 'p', openSessions: [] });

  async function readAndDelete(sessionId) {
    try {
      for (const [name, args] of READS) {
        const tool = TOOLS.find((each) => each.name === name);
        const { text } = await runTool(tool, { sessionId, ...args }, services, { client: 'fuzz' });
        assert.notEqual(JSON.parse(text).code, 'internal_error', `${name}: ${text}`);
      }
      for (const format of ['bundle', 'markdown', 'har', 'rrweb'])
        await orRefused(() => [...EXPORT_FORMATS[format].text(openRecording(db, sessionId))]);
    } finally {
      deleteSessions(db, [sessionId]);
    }
  }

  async function imports(content) {
    const path = join(home.dir, 'fuzzed');
    writeFileSync(path, content);
    const imported = await orRefused(() => importFile(path, () => {}));
    if (imported) await readAndDelete(imported.session.id);
    assert.deepEqual(listSessions(db), []);
  }

  const frames = Buffer.concat([{ text: 'é😀', more: true }, [], 'x'.repeat(300)].map(encodeFrame));
  const header = {
    format: BUNDLE_FORMAT,
    version: BUNDLE_VERSION,
    peek: VERSION,
    session: {
      ...{ id: 'fuzzed', origin: ORIGIN, url: ORIGIN, title: 'Cart', loads: ['a'], phrases: ['cart'] },
      ...{ startedAt: ENTRIES[0].ts, lastAt: ENTRIES[0].ts + 50, endedAt: null },
    },
  };
  const files = [JSON.stringify({ events: EVENTS }), bundleOf([header, ...ENTRIES])].flatMap((file) => [
    Buffer.from(file),
    gzipSync(file),
  ]);
  const stack = `Error\n    at async go (${ORIGIN}/(a)/b.js:1:5)\n    at eval (eval at f (${ORIGIN}/c.js:2:3), <anonymous>:1:1)`;

  return {
    properties: {
      framing: fc.asyncProperty(scrambled(frames), fc.integer({ min: 1, max: 50 }), async (bytes, size) => {
        const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
          bytes.subarray(n * size, (n + 1) * size),
        );
        assert.deepEqual(await framesOf(pieces), await framesOf([bytes]));
      }),
      'stack traces': fc.property(scrambled(Buffer.from(stack)), (bytes) =>
        parseStack(bytes.toString()).every(
          ({ url, line, column }) => url && bytes.toString().includes(url) && Number.isInteger(line + column),
        ),
      ),
      messages: fc.asyncProperty(damaged(ENTRIES), async (entries) => {
        const session = { id: 'fuzzed', origin: ORIGIN };
        host.receive({ type: 'batch', n: 1, session, seq: 1, entries: entries.map(asSent) });
        assert.deepEqual(sent.pop(), { type: 'ack', n: 1 });
        host.receive({ type: 'end', n: 2, sessionId: session.id });
        await readAndDelete(session.id);
      }),
      'rrweb imports': fc.asyncProperty(damaged([...EVENTS, ...PLUGIN_EVENTS]), (events) =>
        imports(JSON.stringify(events)),
      ),
      'bundle imports': fc.asyncProperty(damaged([header, ...ENTRIES]), (lines) => imports(bundleOf(lines))),
      'scrambled files': fc.asyncProperty(fc.oneof(...files.map(scrambled)), imports),
    },
    async close() {
      await services.close();
      host.close(true);
    },
  };
}

async function orRefused(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof PeekError && error.next)) throw error;
  }
}

async function framesOf(pieces) {
  const messages = [];
  const ended = await orRefused(async () => {
    for await (const message of readFrames(pieces)) messages.push(message);
    return true;
  });
  return { messages, ended };
}

/** With a checksum that matches, so that the damage gets past it. */
function bundleOf(values) {
  const text = values.map((value) => `${JSON.stringify(asSent(value))}\n`).join('');
  return `${text}${JSON.stringify({ sha256: createHash('sha256').update(text).digest('hex') })}\n`;
}

/** The bytes with a few stretches cut out or overwritten. */
function scrambled(bytes) {
  const edit = fc.tuple(fc.noBias(fc.nat(bytes.length)), fc.nat(8), fc.uint8Array({ maxLength: 4 }));
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (left, [at, cut, put]) => Buffer.concat([left.subarray(0, at), put, left.subarray(at + cut)]),
        bytes,
      ),
    );
}
