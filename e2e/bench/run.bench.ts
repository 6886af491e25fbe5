import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { PEEK } from '../fixtures/cli';
import { copyApp, startServer } from '../run/servers';
import { spreadOf } from './harness';
import { peakMegabytes } from './peak-megabytes';

const CONNECTIONS = 10;
const REQUESTS = 5_000;
const FLOOD =
  "const line = 'GET /api/list 200 some chatter\\n'.repeat(100); for (;;) try { require('fs').writeSync(1, line) } catch {}";

/** An Express route that logs a line and answers 2 kB of JSON, alone and under `peek run`; then a flood of output. */
export default async function ({ home, measure, row }) {
  const app = copyApp('express');
  const servers = await Promise.all(
    [true, false].map((alone) => startServer(home, app.dir, ['node', 'server.mjs'], { alone })),
  );
  try {
    const [alone, watched] = servers.map(
      ({ port }) =>
        () =>
          load(port),
    );
    const times = await measure({ alone, watched });
    row(`${REQUESTS} requests under peek run`, times.watched, { reference: times.alone, maxRatio: 1.11 });
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    app.remove();
  }

  const flood = spawn(process.execPath, [PEEK, 'run', '--', 'node', '-e', FLOOD], {
    env: home.env,
    stdio: 'ignore',
  });
  const samples = [];
  for (let second = 0; second < 40; second++)
    samples.push(await sleep(1_000).then(() => peakMegabytes(flood.pid)));
  flood.kill();
  await once(flood, 'exit');
  const [early, late] = [samples.slice(10, 20), samples.slice(30)].map(spreadOf);
  row('Peak memory after 30 s of a flood, beside that after 10 s', late, {
    reference: early,
    unit: 'MB',
    maxRatio: 1.1,
  });
}

/** Bare sockets, so that the client takes little of the two cores. */
function load(port) {
  const ask = 'GET /api/list HTTP/1.1\r\nHost: localhost\r\n\r\n';
  return Promise.all(
    Array.from({ length: CONNECTIONS }, () => {
      let left = REQUESTS / CONNECTIONS;
      const socket = connect(port, '127.0.0.1').on('data', (bytes) => {
        if (bytes.at(-1) === 93) --left > 0 ? socket.write(ask) : socket.end();
      });
      socket.write(ask);
      return once(socket, 'close');
    }),
  );
}
