import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { encodeFrame, readFrames } from '@peek/host/framing';
import { launcherOf } from '@peek/host/launcher';
import { installManifests } from '@peek/host/manifests';
import { EXTENSION_ID } from '@peek/protocol/extension';
import { splitMessage } from '@peek/protocol/message-parts';
import { ORIGIN } from '../fixtures/recorded';
import { peakMegabytes } from './peak-megabytes';

const TELL_CPU = `data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.cpuUsage())))`;

const framesOf = (message) => Buffer.concat(Array.from(splitMessage(JSON.stringify(message)), encodeFrame));

/** A batch of the session `fed`, as the bytes that the browser would write. */
export function batchFrames(entries, seq) {
  return framesOf({ type: 'batch', n: seq, session: { id: 'fed', origin: ORIGIN }, seq, entries });
}

/**
 * Starts the built host as a browser does, and pipes the batches to it. Gives its CPU time from start to exit,
 * the time from its greeting to its last acknowledgement, and its peak memory halfway and at the end.
 */
export async function feedHost({ dir, peekHome, env }, batches) {
  installManifests({ userDataDir: join(dir, 'profile'), peekHome });
  const host = spawn(launcherOf(peekHome).path, [`chrome-extension://${EXTENSION_ID}/`], {
    env: { ...env, NODE_OPTIONS: `--import=${TELL_CPU}` },
  });
  const told = text(host.stderr);
  const figures = {};
  let start = 0;
  host.stdin.write(framesOf({ type: 'hello', profile: 'bench', openSessions: [] }));
  for await (const part of readFrames(host.stdout)) {
    const { type, n, problem } = JSON.parse(part.text);
    assert.equal(problem, undefined);
    if (type === 'ready') {
      start = performance.now();
      for (const batch of batches) host.stdin.write(batch);
    }
    if (n === Math.ceil(batches.length / 2)) figures.halfwayMegabytes = peakMegabytes(host.pid);
    if (n !== batches.length) continue;
    Object.assign(figures, { ms: performance.now() - start, megabytes: peakMegabytes(host.pid) });
    host.stdin.end();
  }
  const { user, system } = JSON.parse(await told);
  return { ...figures, cpuSeconds: (user + system) / 1e6 };
}
