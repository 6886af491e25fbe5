import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** Only Linux keeps a process's peak; elsewhere this is the resident size now. */
export function peakMegabytes(pid) {
  const kilobytes =
    process.platform === 'linux'
      ? /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]
      : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
  return Number(kilobytes) / 1024;
}
