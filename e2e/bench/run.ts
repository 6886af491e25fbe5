import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { createHome } from '../fixtures/home';
import { measure, Report } from './harness';

/** `pnpm bench [NAME…]` runs each NAME.bench.ts here, or all of them, and fails if a target is missed. */

const SUFFIX = '.bench.ts';
const known = readdirSync(new URL('.', import.meta.url)).flatMap((file) =>
  file.endsWith(SUFFIX) ? [file.slice(0, -SUFFIX.length)] : [],
);
const asked = process.argv.slice(2).filter((name) => name !== '--');
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.versions.node}, load ${loadavg()[0].toFixed(1)}`,
);
for (const name of asked.length > 0 ? asked : known) {
  const home = createHome();
  Object.assign(process.env, home.env);
  const report = new Report();
  try {
    const { default: benchmark } = await import(`./${name}${SUFFIX}`);
    await benchmark({ home, measure, row: (...row) => report.add(...row) });
  } finally {
    home.remove();
  }
  console.log(`\n## ${name}\n\n${report}`);
  if (report.missed) process.exitCode = 1;
}
