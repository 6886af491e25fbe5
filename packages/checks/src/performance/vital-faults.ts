import { Unavailable, type Vitals } from '@peek/protocol/capture';
import type { Fault } from '../check';
import { VITALS } from '../thresholds';

type Rated = keyof typeof VITALS;

function formatVital(name: Rated, value: number): string {
  if (name === 'cls') return String(Number(value.toFixed(3)));
  return name === 'resourceBytes' ? `${Math.round(value / 1_024)} KiB` : `${Math.round(value)} ms`;
}

/** How a check's docs state its bands. */
export function bandsOf(name: Rated): string {
  const { good, poor } = VITALS[name];
  return `over ${formatVital(name, good)} (an error over ${formatVital(name, poor)})`;
}

/** Judges one figure of a load. The figures in `context` join the evidence. */
export function vitalFaults(
  vitals: Vitals,
  name: Rated,
  label: string,
  context: (keyof Vitals)[] = [],
): Fault[] {
  const value = vitals[name];
  if (value === undefined) throw new Unavailable(`${label} was not measured for this page load.`);
  const { good, poor } = VITALS[name];
  if (value <= good) return [];
  return [
    {
      severity: value > poor ? 'error' : 'warning',
      message: `${label} is ${formatVital(name, value)}; good is up to ${formatVital(name, good)}.`,
      evidence: { value, good, poor, ...Object.fromEntries(context.map((other) => [other, vitals[other]])) },
      like: name,
    },
  ];
}
