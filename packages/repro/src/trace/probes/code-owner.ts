import type { StoredScript } from '@peek/analysis/source/stored-script';
import type { Target } from './writer';

/** Brackets and keywords may have no mapping, so the code beside them is asked. */
const LOOKS = [0, 1, 3, 8, 20, 50, 120];

/** Tells the app's code from its libraries' in a bundle, by the source map. */
export function ownerIn(script: StoredScript): Target['owner'] {
  if (!script.sources.some(({ library }) => library)) return undefined;
  let known = { start: 0, end: 0 };
  return (node) => {
    const [start, end] = [node.start ?? 0, node.end ?? 0];
    if (start >= known.start && end <= known.end) return 'app';
    const sourceNear = (offset: number, direction: number): string | undefined => {
      for (const look of LOOKS) {
        const source = look < end - start && script.originalAt(offset + look * direction)?.source;
        if (source) return source;
      }
      return undefined;
    };
    const [first, last] = [sourceNear(start, 1), sourceNear(end - 1, -1)];
    if (!first || first !== last) return 'mixed';
    const middle = sourceNear((start + end) >> 1, 1) ?? first;
    if (middle !== first) return 'mixed';
    if (script.isLibrarySource(first)) return 'library';
    known = { start, end };
    return 'app';
  };
}
