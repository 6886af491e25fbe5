import { isDeepStrictEqual } from 'node:util';
import { isSettings } from './formats/format';
import { splice } from './formats/splice';

/**
 * Turns a config that reads as `read(text)` into one that reads as `wanted` by changing strings where they stand,
 * which keeps the comments around them. Gives nothing if that is not enough.
 */
export function replaceStrings(
  text: string,
  read: (text: string) => unknown,
  wanted: unknown,
): string | undefined {
  const changes = differences(read(text), wanted);
  const [first] = changes;
  if (!first) return text;
  const [old, value] = first;
  if (typeof old !== 'string' || typeof value !== 'string' || old === '') return undefined;
  // The same path can stand in another server's entry, so each place is tried.
  for (const spelling of [JSON.stringify(old), `'${old}'`, old])
    for (let at = text.indexOf(spelling); at >= 0; at = text.indexOf(spelling, at + 1)) {
      // A JSON string is one in YAML and TOML too.
      const edited = splice(text, at, at + spelling.length, JSON.stringify(value));
      try {
        if (differences(read(edited), wanted).length < changes.length)
          return replaceStrings(edited, read, wanted);
      } catch {
        // That place was inside a longer string.
      }
    }
  return undefined;
}

function differences(one: unknown, other: unknown): [unknown, unknown][] {
  if (isDeepStrictEqual(one, other)) return [];
  if (Array.isArray(one) && Array.isArray(other)) return differences({ ...one }, { ...other });
  if (!isSettings(one) || !isSettings(other)) return [[one, other]];
  return Object.keys({ ...one, ...other }).flatMap((key) => differences(one[key], other[key]));
}
