import type { Clue } from './cause/clue';
import type { ServedCode } from './served-code';

const MIN_SHARE = 0.03;
/** On a longer line, which a minifier made, the profile's line says nothing. */
const MAX_LINE_CHARS = 500;

interface ProfileNode {
  id: number;
  /** Lines and columns count from 0. */
  callFrame: { functionName: string; url: string; lineNumber: number; columnNumber: number };
  hitCount?: number;
  children?: number[];
  positionTicks?: { line: number; ticks: number }[];
}

export interface CpuProfile {
  nodes: ProfileNode[];
  startTime: number;
  endTime: number;
}

type Place = Pick<Clue, 'script' | 'offset'>;

/** The app's lines by their time in a profile. What a library or the browser spent counts for the function that called it. */
export function slowLines({ nodes, startTime, endTime }: CpuProfile, code: ServedCode): Clue[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const msPerTick = (endTime - startTime) / 1000 / nodes.reduce((sum, { hitCount = 0 }) => sum + hitCount, 0);
  const lines = new Map<string, Place & { own: number; called: number }>();
  const add = (place: Place, part: 'own' | 'called', ticks: number) => {
    const { file, line } = place.script.placeAt(place.offset)?.frame() ?? {};
    const spent = lines.get(`${file}:${line}`) ?? { ...place, own: 0, called: 0 };
    spent[part] += ticks * msPerTick;
    lines.set(`${file}:${line}`, spent);
  };

  const todo: [ProfileNode | undefined, Place | undefined][] = [[nodes[0], undefined]];
  for (const [node, caller] of todo) {
    if (!node) continue;
    const { url, lineNumber, columnNumber } = node.callFrame;
    const own = code.locate(url, lineNumber + 1, columnNumber + 1);
    const ticks = (own && node.positionTicks?.toSorted((a, b) => b.ticks - a.ticks)) || [];
    const places = ticks.map(({ line }) => (own && line !== lineNumber + 1 && startOfLine(own, line)) || own);
    for (const [at, place] of places.entries()) if (place) add(place, 'own', ticks[at]?.ticks ?? 0);
    if (!own && caller) add(caller, 'called', node.hitCount ?? 0);
    for (const child of node.children ?? []) todo.push([byId.get(child), places[0] ?? own ?? caller]);
  }

  const total = [...lines.values()].reduce((sum, { own, called }) => sum + own + called, 0);
  return [...lines.values()]
    .filter(({ own, called }) => own + called >= Math.max(1, total * MIN_SHARE))
    .map(({ script, offset, own, called }) => {
      const outside = called > own ? ', most of it in a library or the browser that its function calls' : '';
      const why = `It took ${Math.round(own + called)} ms of the ${Math.round(total)} ms that the app's code ran in this step${outside}.`;
      return { script, offset, score: own + called, why: [why] };
    });
}

function startOfLine({ script }: Place, line: number): Place | undefined {
  const [start, end] = [script.offsetAt(line, 1), script.offsetAt(line + 1, 1)];
  if (end - start > MAX_LINE_CHARS) return undefined;
  const offset = start + Math.max(0, script.text.slice(start, end).search(/\S/));
  return script.placeAt(offset)?.library === false ? { script, offset } : undefined;
}
