import { spawnSync } from 'node:child_process';
import { availableParallelism, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { createHome } from '../fixtures/home';

/** `pnpm soak [NAME…] [--seed N] [--kills N] [--inputs N] [--sessions N]` runs each NAME.soak.ts here, or all of them. Linux only. */

/** What each one's process starts under. In a mount namespace of its own, `disk` can have a real disk to fill. */
const SOAKS = {
  kills: [],
  disk: ['unshare', '--map-root-user', '--mount'],
  crowd: [],
  sizes: [],
  fuzz: [],
  reruns: [],
};

const number = (fallback) => ({ type: 'string', default: String(fallback) });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: number(1),
    kills: number(100),
    inputs: number(1_000),
    sessions: number(80),
    alone: { type: 'boolean' },
  },
});
const { alone, ...given } = values;
const options = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, Number(value)]));
if (!positionals.every((name) => name in SOAKS) || !Object.values(options).every(Number.isInteger)) {
  console.error(`Choose from: ${Object.keys(SOAKS).join(', ')}. Options take whole numbers.`);
  process.exit(2);
}

if (alone) {
  const home = createHome();
  Object.assign(process.env, home.env);
  process.on('exit', home.remove);
  const { default: soak } = await import(`./${positionals[0]}.soak.ts`);
  await soak({ home, ...options, tell: (line) => console.log(`- ${line}`) });
  process.exit();
}

console.log(`Seed ${options.seed}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`);
const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(SOAKS)) {
  console.log(`\n## ${name}\n`);
  const start = performance.now();
  const node = [process.execPath, ...process.execArgv, process.argv[1]];
  const [command, ...args] = [...SOAKS[name], ...node, name, '--alone', ...flags];
  const { status, error } = spawnSync(command, args, { stdio: 'inherit' });
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(`\n${status === 0 ? 'Holds' : 'FAILED'} (${error?.message ?? `${seconds} s`})`);
  if (status !== 0) process.exitCode = 1;
}
