import type { Frame, Place } from '@peek/analysis/source/stored-script';
import { codeOf, type Site } from '../probes/site';
import { sourceFrame } from '../served-code';
import type { Clue } from './clue';
import { append } from './event-log';

const MAX_SUSPECTS = 5;
/** Naming a function costs a parse of its file. */
const MAX_PLACED = 150;
const SAME_FILE = 0.8;
/** What a function's second clue adds to its first, and so on. */
const FURTHER = [1, 0.15, 0.08, 0.04];

const COMPONENT = /([^/]+)\.(vue|svelte)$/;

export interface Ranked {
  clue: Clue;
  place: Place;
  frame: Frame;
}

/** The functions with the strongest clues, each at its best line. Where they are few, their other lines follow. */
export function rank(clues: Clue[]): Ranked[] {
  const byFunction = new Map<string, Ranked[]>();
  for (const clue of clues.toSorted((a, b) => b.score - a.score).slice(0, MAX_PLACED)) {
    if (clue.event && isBookkeeping(clue.event.site)) continue;
    const place = clue.script.placeAt(clue.offset);
    // What a compiler adds has no line of its own.
    if (!place || place.library || (clue.script.isMapped && place.unmapped?.includes('cover'))) continue;
    const frame = sourceFrame(place);
    const fn = holderOf(clue.call?.fn);
    const own =
      frame.function?.startsWith('<') && clue.call && fn === clue.call.fn
        ? undefined
        : frame.function?.replace(/^<anonymous> in /, '');
    const name =
      own ??
      frame.function ??
      (fn?.name?.match(/^[_$]|^.{1,2}$/) ? undefined : fn?.name) ??
      COMPONENT.exec(frame.file)?.[1];
    const key = `${frame.file} ${name ?? ''} ${own || !fn?.name ? '' : fn.id}`;
    append(byFunction, key, { clue, place, frame: { ...frame, function: name } });
  }
  const total = (group: Ranked[]) =>
    FURTHER.reduce((sum, share, at) => sum + share * (group[at]?.clue.score ?? 0), 0);
  const groups = [...byFunction.values()].sort((a, b) => total(b) - total(a));
  // Whoever opens a file sees its other functions too, so each further one from a file counts for less.
  const taken = new Map<string, number>();
  const ranked = groups
    .map((group) => {
      const first = group[0] as Ranked;
      const earlier = taken.get(first.frame.file) ?? 0;
      taken.set(first.frame.file, earlier + 1);
      return { first, score: total(group) * SAME_FILE ** Math.max(0, earlier - 1) };
    })
    .sort((a, b) => b.score - a.score)
    .map(({ first }) => first)
    .filter(
      ({ frame }, at, all) =>
        all.findIndex((other) => other.frame.file === frame.file && other.frame.line === frame.line) === at,
    )
    .slice(0, MAX_SUSPECTS);
  for (const other of groups.flat().sort((a, b) => b.clue.score - a.clue.score)) {
    const isNear = ({ frame }: Ranked) =>
      frame.file === other.frame.file && Math.abs(frame.line - other.frame.line) < 3;
    if (ranked.length < MAX_SUSPECTS && other.clue.score >= 0.5 && !ranked.some(isNear)) ranked.push(other);
  }
  return ranked;
}

/** The function whose work an inline callback is. */
function holderOf(fn: Site | undefined): Site | undefined {
  return fn?.isInline ? holderOf(fn.fn) : fn;
}

/** Svelte 4's tests of what has changed, and Angular's factories. */
function isBookkeeping(site: Site): boolean {
  const code = codeOf(site).slice(0, 60);
  return (
    site.fn?.name === 'ɵfac' ||
    /\bdirty(\[\d+\])? &|^!?(current|mounted|updating_\w+|if_block\d*)\b|\$\$props\)?$/.test(code)
  );
}
