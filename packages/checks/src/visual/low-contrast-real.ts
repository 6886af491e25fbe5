import type { Fill, PaintedText, Patch, Rgb, TextRun } from '@peek/protocol/capture';
import { plural } from '@peek/protocol/text';
import { type ContrastLevel, defineCheck, type Fault } from '../check';
import { contrast, hex } from '../contrast';
import { isReadable } from '../is-readable';
import { CONTRAST, INK_ONLY_MARGIN, LARGE_TEXT } from '../thresholds';

interface Pair {
  ratio: number;
  foreground: Rgb;
  background: Rgb;
}

export const lowContrastReal = defineCheck({
  id: 'low-contrast-real',
  category: 'visual',
  alsoIn: 'accessibility',
  finds:
    'Text below the WCAG contrast ratio against its background as painted: images, gradients, opacity and shadows count. Not disabled, hidden or decorative text, nor text behind a dialog.',
  fix: 'Change the text colour, or what is painted behind it, until the required ratio is met.',
  source: 'WCAG 2.2 SC 1.4.3',
  needs: ['paint'],
  judge({ paint }, { contrastLevel, skip }) {
    for (const [reason, count] of Object.entries(paint.unseen)) skip(`${plural(count, 'text')}: ${reason}`);
    return paint.texts.flatMap((painted) => {
      const pair = worstPair(painted);
      return pair
        ? painted.runs.filter(isReadable).flatMap((run) => fault(run, painted, pair, contrastLevel))
        : [];
    });
  },
});

function fault(run: TextRun, { fill, blankOn }: PaintedText, pair: Pair, level: ContrastLevel): Fault[] {
  const { pixels, boldPixels, boldWeight } = LARGE_TEXT;
  const large = run.fontSize >= (run.fontWeight >= boldWeight ? boldPixels : pixels);
  const required = CONTRAST[level][large ? 'large' : 'normal'];
  if (pair.ratio >= required * (fill ? 1 : INK_ONLY_MARGIN)) return [];
  if (!fill && run.cuts?.some(({ intent }) => intent === 'fade')) return [];
  // Rounding up would print a failing 4.499 as the required 4.5.
  const ratio = Math.floor(pair.ratio * 100) / 100;
  const foreground = hex(pair.foreground);
  // Coarse, so that like texts along one gradient are one finding.
  const tint = pair.background.map((channel) => channel >> 6);
  return [
    {
      // Text in exactly its background's colour may be hidden on purpose.
      severity: fill && !blankOn ? 'error' : 'warning',
      message: `Text contrast is ${ratio}:1, under the required ${required}:1.`,
      element: run.element,
      text: run.text,
      evidence: { ratio, required, foreground, background: hex(pair.background), fontSize: run.fontSize },
      like: `${run.element.shape} ${fill ? hex(fill.color) : foreground} ${tint} ${required}`,
      weight: required / pair.ratio,
      source: level === 'AAA' ? 'WCAG 2.2 SC 1.4.6' : undefined,
    },
  ];
}

/** As ACT rule afw4f7 has it: each character gets its highest possible contrast, and the lowest of those counts. */
export function worstPair({ fill, patches, blankOn }: PaintedText): Pair | undefined {
  if (blankOn) {
    const pair = fill?.alpha === 1 ? pairOf(fill.color, blankOn) : undefined;
    return pair && pair.ratio < 1.01 ? pair : undefined;
  }
  return patches.map((patch) => bestPair(patch, fill)).sort((a, b) => a.ratio - b.ratio)[0];
}

function bestPair({ darkest, lightest, ink }: Patch, fill: Fill | undefined): Pair {
  return [darkest, lightest]
    .flatMap((background) =>
      [...(fill ? [solid(fill, background)] : []), ink].map((color) => pairOf(color, background)),
    )
    .reduce((best, pair) => (pair.ratio > best.ratio ? pair : best));
}

/** The pixel that a stroke would give if it covered it fully, which anti-aliased small text seldom does. */
function solid({ color, alpha, fadedBacking }: Fill, background: Rgb): Rgb {
  const under = fadedBacking ?? background;
  const channel = (at: 0 | 1 | 2): number =>
    Math.min(255, Math.max(0, Math.round(background[at] + alpha * (color[at] - under[at]))));
  return [channel(0), channel(1), channel(2)];
}

function pairOf(foreground: Rgb, background: Rgb): Pair {
  return { ratio: contrast(foreground, background), foreground, background };
}
