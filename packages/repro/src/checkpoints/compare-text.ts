import { steady } from './page-text';

/** What a bug prints, and a fix takes away. */
const JUNK = /\b(undefined|NaN|null|Invalid Date)\b|\[object Object\]/;

/** The first place at which two pages say something else. One side is missing where the other has a line more. */
export interface TextDifference {
  recorded?: string;
  now?: string;
}

export interface Leeway {
  suspectTexts: string[];
  /** Lines that were seen to change by themselves, without their digits. */
  ticking: Set<string>;
}

export function withoutDigits(line: string): string {
  return steady(line).replace(/\d+/g, '0');
}

export function mayBeTheBug(line: string, suspectTexts: string[]): boolean {
  // A lone "1" is no part of "10 items".
  const holds = (text: string) =>
    text.length > 3 ? line.includes(text) : line.split(/[^\p{L}\p{N}.,$€£%-]+/u).includes(text);
  return JUNK.test(line) || suspectTexts.some(holds);
}

/**
 * Compares a run's page with the recorded one. `readings` are the recorded page at moments a few milliseconds
 * apart, since an action and its first effect are not stamped in a fixed order; any of them will do.
 */
export function pageDifference(
  readings: string[][],
  now: string[],
  leeway: Leeway,
): TextDifference | undefined {
  const differences = readings.map((recorded) => firstDifference(recorded, now, leeway));
  return differences.every(Boolean) ? differences[0] : undefined;
}

function firstDifference(
  recorded: string[],
  now: string[],
  { suspectTexts, ticking }: Leeway,
): TextDifference | undefined {
  const keyOf = (line: string) =>
    ticking.size > 0 && ticking.has(withoutDigits(line)) ? withoutDigits(line) : steady(line);
  const [before, after] = [recorded.map(keyOf), now.map(keyOf)];
  const [inRecording, inRun] = [new Set(before), new Set(after)];
  for (let [was, is] = [0, 0]; was < before.length || is < after.length; was++, is++) {
    if (before[was] === after[is]) continue;
    const [old, fresh] = [recorded[was], now[is]];
    const isGone = old !== undefined && !inRun.has(before[was] ?? '');
    const isNew = fresh !== undefined && !inRecording.has(after[is] ?? '');
    if (old === undefined || !mayBeTheBug(old, suspectTexts))
      return { recorded: isNew && !isGone ? undefined : old, now: isGone && !isNew ? undefined : fresh };
    // The fix has put something else in its place, or nothing.
    if (!isNew && isGone) is--;
  }
  return undefined;
}

/** Whether a row now shows another record: a word that it had is gone. */
export function isOtherRow(recorded: string, now: string, suspectTexts: string[]): boolean {
  const wordsOf = (text: string) => withoutDigits(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const trusted = suspectTexts.reduce(
    (text, suspect) => text.replace(suspect, ' '),
    recorded.replace(new RegExp(JUNK, 'g'), ' '),
  );
  const present = new Set(wordsOf(now));
  return wordsOf(trusted).some((word) => !present.has(word));
}
