/**
 * Runs the variants in turn, round after round, so that a busy moment costs them alike. A variant is
 * timed, unless it returns a number of its own. Gives each one's median, with its quartiles.
 */
export async function measure(variants, { rounds = 21, warmUp = 3 } = {}) {
  const names = Object.keys(variants);
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = -warmUp; round < rounds; round++) {
    for (const name of round % 2 ? names : names.toReversed()) {
      const start = performance.now();
      const own = await variants[name](round + warmUp);
      if (round >= 0) samples[name].push(typeof own === 'number' ? own : performance.now() - start);
    }
  }
  return Object.fromEntries(names.map((name) => [name, spreadOf(samples[name])]));
}

export function spreadOf(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.round(share * (sorted.length - 1))];
  return { median: at(0.5), low: at(0.25), high: at(0.75) };
}

/** A Markdown table of figures beside their references and targets. */
export class Report {
  missed = false;
  lines = ['| Work | Measured | Reference | Ratio | Target | Holds |', '|---|---|---|---|---|---|'];

  /** `figure` and `reference` come from `measure`, or are plain numbers. The targets are `under` and `maxRatio`. */
  add(work, figure, { reference, unit = 'ms', under, maxRatio } = {}) {
    const median = (value) => value.median ?? value;
    const round = (value) => Number(value.toPrecision(3));
    const shown = (value) =>
      `${round(median(value))} ${unit}${value.median === undefined ? '' : ` (${round(value.low)}–${round(value.high)})`}`;
    const ratio = reference === undefined ? undefined : median(figure) / median(reference);
    const targets = [
      ...(under === undefined ? [] : [[`under ${under} ${unit}`, median(figure) < under]]),
      ...(maxRatio === undefined ? [] : [[`at most ${maxRatio}x`, ratio <= maxRatio]]),
    ];
    const holds = targets.every(([, held]) => held);
    this.missed ||= !holds;
    const cells = [
      work,
      shown(figure),
      ratio === undefined ? '' : shown(reference),
      ratio === undefined ? '' : `${ratio.toFixed(2)}x`,
      targets.map(([target]) => target).join(', '),
      targets.length === 0 ? '' : holds ? 'yes' : 'NO',
    ];
    this.lines.push(`| ${cells.join(' | ')} |`);
  }

  toString() {
    return this.lines.join('\n');
  }
}
