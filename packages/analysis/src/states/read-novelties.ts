import type { ChunkInfo } from '@peek/store/read-chunks';
import type { Recording } from '@peek/store/recording';
import { LoadDom } from '../dom/load-dom';
import { Novelties, type Novelty } from './novelties';

/** Characters of events that one search decodes, which takes about a second. */
const MAX_DECODED_CHARS = 24_000_000;

/** The novelties of a window or, in a long one, of its newest part, which then begins at `searchedFrom`. */
export function readNovelties(
  recording: Recording,
  from: number,
  to: number,
): { novelties: Novelty[]; searchedFrom: number } {
  return recording.consistently(() => {
    const stretches: ChunkInfo[][] = [];
    for (const load of new Set(recording.chunks({ from, to }).map((chunk) => chunk.load))) {
      const start = recording.chunksAt(load, from)[0]?.from;
      let stretch: ChunkInfo[] = [];
      for (const chunk of recording.chunks({ load, from: start, to })) {
        if (chunk.snapshot) {
          stretch = [];
          stretches.push(stretch);
        }
        stretch.push(chunk);
      }
    }
    const endOf = (stretch: ChunkInfo[]): number => stretch.at(-1)?.to ?? 0;
    const startOf = (stretch: ChunkInfo[]): number => stretch[0]?.from ?? 0;

    let room = MAX_DECODED_CHARS;
    let searchedFrom = from;
    const chosen = stretches
      .sort((a, b) => endOf(b) - endOf(a))
      .filter((stretch) => {
        const fits = room > 0;
        room -= stretch.reduce((sum, { size }) => sum + size, 0);
        if (!fits) searchedFrom = Math.max(searchedFrom, endOf(stretch));
        return fits;
      });

    const novelties = new Novelties();
    for (const stretch of chosen.sort((a, b) => startOf(a) - startOf(b))) {
      const dom = new LoadDom(stretch[0]?.load ?? 0);
      for (const chunk of stretch)
        for (const event of recording.events(chunk))
          if (event.timestamp <= to) novelties.watch(dom, event, from);
    }
    return { novelties: novelties.all(), searchedFrom };
  });
}
