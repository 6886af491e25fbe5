import type { TextRun } from '@peek/protocol/capture';
import { type Backdrop, backdropOf } from './backdrop';
import type { Placed } from './layout';
import { neighbourFinder } from './neighbours';
import type { Survey } from './survey';
import type { TextBox } from './text-boxes';

/** Texts that are painted alike, so that the pixels of one stand for all. This keeps a long page to a few screenshots. */
export interface PaintGroup {
  members: TextBox[];
  backdrop: Backdrop;
  /** A text with neighbours is a group of its own. */
  neighbours: Placed[];
}

export function paintGroups(
  survey: Survey,
  runs: Map<TextBox, TextRun>,
  /** Undefined on a running page; on a replay, the URLs of the files that it lacks. */
  lacking: string[] | undefined,
  leaveOut: (reason: string, count: number) => void,
): PaintGroup[] {
  const neighboursOf = neighbourFinder(survey);
  const groups = new Map<string | TextBox, PaintGroup>();
  for (const [box, { incidental }] of runs) {
    if (incidental || !/[\p{L}\p{N}]/u.test(box.text)) continue;
    const backdrop = backdropOf(box);
    const neighbours = neighboursOf(box);
    if (backdrop.isCutOut) leaveOut('filled with a background, which cannot be measured', 1);
    else if (lacking && liesOnLack(backdrop, neighbours, lacking))
      leaveOut('on an image, canvas or video that the recording lacks', 1);
    else if (backdrop.fill?.alpha !== 0) {
      const key = neighbours.length > 0 ? box : backdrop.key;
      groups.get(key)?.members.push(box) ?? groups.set(key, { members: [box], backdrop, neighbours });
    }
  }
  return [...groups.values()];
}

function liesOnLack({ images }: Backdrop, neighbours: Placed[], lacking: string[]): boolean {
  const sources = [
    ...images,
    ...neighbours.map(
      ({ element, style }) => `${style.backgroundImage} ${(element as HTMLImageElement).currentSrc}`,
    ),
  ];
  return (
    neighbours.some(({ element }) => element.matches('canvas, video, embed, object')) ||
    sources.some((source) => source.includes('blob:') || lacking.some((url) => source.includes(url)))
  );
}
