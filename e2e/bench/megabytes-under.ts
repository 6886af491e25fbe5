import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** A process and all below it. Linux tells each one's share of the pages that they have in common; elsewhere those count for each. */
export function megabytesUnder(root) {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const share = (pid, resident) => {
    try {
      return Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]);
    } catch {
      return resident;
    }
  };
  const under = ([pid, , resident]) =>
    processes
      .filter(([, parent]) => parent === pid)
      .reduce((sum, child) => sum + under(child), share(pid, resident));
  return under(processes.find(([pid]) => pid === root)) / 1_024;
}
