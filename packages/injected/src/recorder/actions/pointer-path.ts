import type { Action } from './action-log';

/** An offset from where the pointer went down, and the time since. */
type Sample = [x: number, y: number, ms: number];

const MAX_SAMPLES = 1_000;
const MAX_POINTS = 16;
const TOLERANCE_PX = 4;
/** A pointer that sends no event for this long is at rest. */
const REST_MS = 60;
const FRAME_MS = 16;

/** The way of the pointer from where it went down. */
export class PointerPath {
  private samples: Sample[] = [[0, 0, 0]];

  constructor(private readonly start: MouseEvent) {}

  add({ clientX, clientY, timeStamp }: MouseEvent): void {
    const ms = timeStamp - this.start.timeStamp;
    const [x, y, before] = this.samples.at(-1) as Sample;
    if (ms - before > REST_MS) this.samples.push([x, y, ms - FRAME_MS]);
    this.samples.push([clientX - this.start.clientX, clientY - this.start.clientY, Math.max(ms, before)]);
    if (this.samples.length > MAX_SAMPLES) this.samples = simplify(this.samples, MAX_SAMPLES / 4);
  }

  /** How far it ever was from its start. */
  get reach(): number {
    return Math.max(...this.samples.map(([x, y]) => Math.hypot(x, y)));
  }

  /** The few points that give its turns and its pauses. */
  points(): NonNullable<Action['path']> {
    const kept = simplify(this.samples, MAX_POINTS + 1);
    return kept
      .slice(1)
      .map(([x, y, ms], at) => [Math.round(x), Math.round(y), Math.round(ms - (kept[at] as Sample)[2])]);
  }
}

/** Keeps both ends, and then each time the sample that is farthest from where steady motion would have had the pointer. */
function simplify(samples: Sample[], most: number): Sample[] {
  const kept = [...new Set([0, samples.length - 1])];
  while (kept.length < most) {
    let [worst, place, farthest] = [0, 0, TOLERANCE_PX];
    for (let segment = 1; segment < kept.length; segment++) {
      const [from, to] = [kept[segment - 1], kept[segment]] as [number, number];
      for (let at = from + 1; at < to; at++) {
        const off = distance(samples[at] as Sample, samples[from] as Sample, samples[to] as Sample);
        if (off > farthest) [worst, place, farthest] = [at, segment, off];
      }
    }
    if (!worst) break;
    kept.splice(place, 0, worst);
  }
  return kept.map((at) => samples[at] as Sample);
}

function distance([x, y, ms]: Sample, [x0, y0, ms0]: Sample, [x1, y1, ms1]: Sample): number {
  const share = (ms - ms0) / (ms1 - ms0 || 1);
  return Math.hypot(x - x0 - share * (x1 - x0), y - y0 - share * (y1 - y0));
}
