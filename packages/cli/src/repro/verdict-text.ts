import type { Judgement, Verdict } from '@peek/repro/verdict/judge';
import { style } from '../output';

const COLOURS = {
  fixed: 'green',
  passed: 'green',
  reproduced: 'red',
  diverged: 'yellow',
  unverified: 'yellow',
} as const;

export interface VerdictReply extends Omit<Judgement, 'verdict'> {
  summary: string;
  verdict: Verdict | 'unverified';
  next?: string;
  secrets?: string[];
  caveats?: string[];
  newErrors?: { message: string }[];
  findings?: { severity: string; check: string; message: string }[];
  video?: string;
}

/** The outcome of a test or a rerun, for a terminal. */
export function verdictText({
  summary,
  verdict,
  divergence,
  evidence = [],
  next,
  secrets,
  caveats = [],
  newErrors = [],
  findings = [],
  video,
}: VerdictReply): string {
  return [
    style([COLOURS[verdict], 'bold'], summary),
    ...evidence.map((line) => `  ${line}`),
    divergence && !summary.includes(divergence.reason) && divergence.reason,
    divergence && asFlags(divergence.remedy),
    next && asFlags(next),
    secrets && `Masked values are read from ${secrets.join(', ')}.`,
    ...caveats,
    ...newErrors.map(({ message }) => `  ${style('red', 'new')} ${message}`),
    ...findings.map(({ severity, check, message }) => `  ${severity} ${style('dim', check)} ${message}`),
    video && `Video: ${video}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Advice names a tool's arguments, which are flags here. */
function asFlags(advice: string): string {
  return advice.replace(
    /\b(allowDestructive|storageState|baseUrl|errorId|(?<=with |[gG]ive )expect)\b/g,
    (name) => `--${name.replace(/[A-Z]/, (c) => `-${c.toLowerCase()}`)}`,
  );
}
