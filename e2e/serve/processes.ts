import { execFileSync } from 'node:child_process';

/** Those that run, without zombies. */
export function processes() {
  return execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,args='], {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith('Z'))
    .map(([pid, parent, , ...args]) => ({ pid: Number(pid), parent: Number(parent), args }));
}

export function processesUnder(root, all = processes()) {
  return all
    .filter(({ parent }) => parent === root)
    .flatMap((child) => [child, ...processesUnder(child.pid, all)]);
}
