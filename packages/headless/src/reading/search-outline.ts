import type { OutlineLine } from '@peek/injected/reading/outline';
import { clip, holdsWords } from '@peek/protocol/text';

/** How many lines show an element's surroundings, and how many matches count as near it. */
const SURROUNDING_LINES = 25;
const NEAREST_MATCHES = 5;
const MAX_TEXT_CHARS = 240;
const MAX_CONTEXT_CHARS = 60;

export interface OutlineSearch {
  /** Words that a line must all hold, in any order and case. */
  query?: string;
  /** Indexes of the lines to look around. */
  anchors?: number[];
}

/** The outline as text: whole, or the lines that were searched for under the lines that hold them. */
export function searchOutline(
  lines: OutlineLine[],
  { query, anchors }: OutlineSearch,
): { content: string; matches: number } {
  const parents = parentsOf(lines);
  const found = query === undefined ? undefined : linesWith(lines, query);
  let wanted = found;
  if (anchors)
    wanted = found
      ? nearest(found, anchors, lines, parents)
      : anchors.flatMap((anchor) => around(anchor, lines, parents));
  if (!wanted) return { content: lines.map((line) => format(line)).join('\n'), matches: lines.length };

  const shown = new Set<number>();
  for (const index of wanted)
    for (let at = index; at >= 0 && !shown.has(at); at = parents[at] ?? -1) shown.add(at);
  const asked = new Set(wanted);
  const content = [...shown]
    .sort((a, b) => a - b)
    .map((at) => {
      const line = lines[at] as OutlineLine;
      // Ten rows that each hold a "Delete" button are told apart by how they begin.
      const context = !asked.has(at) && !line.text && /^(row|listitem|article|group)$/.test(line.role);
      return format(context ? { ...line, text: openingText(lines, at) } : line, query);
    })
    .join('\n');
  return { content, matches: asked.size };
}

/** The lines whose text is, or else holds, a phrase. */
export function linesSaying(lines: OutlineLine[], phrase: string): number[] {
  const wanted = phrase.trim().toLowerCase();
  const holding = lines.flatMap(({ text }, at) => (text.toLowerCase().includes(wanted) ? at : []));
  const exact = holding.filter((at) => lines[at]?.text.toLowerCase().split(' | ').includes(wanted));
  return exact.length > 0 ? exact : holding;
}

function linesWith(lines: OutlineLine[], query: string): number[] {
  return lines.flatMap(({ role, text, states = [] }, at) =>
    holdsWords([role, text, ...states].join(' '), query) ? at : [],
  );
}

/** The matches that share the innermost holder with an anchor, the closest first. */
function nearest(found: number[], anchors: number[], lines: OutlineLine[], parents: number[]): number[] {
  return anchors.flatMap((anchor) => {
    for (let holder = anchor; ; holder = parents[holder] ?? -1) {
      const end = endOf(holder, lines);
      const within = found.filter((at) => at >= holder && at < end);
      if (within.length > 0 || holder < 0)
        return within.sort((a, b) => Math.abs(a - anchor) - Math.abs(b - anchor)).slice(0, NEAREST_MATCHES);
    }
  });
}

/** A window of lines on an anchor, which stays within the first holder that can fill it. */
function around(anchor: number, lines: OutlineLine[], parents: number[]): number[] {
  let holder = anchor;
  while (holder >= 0 && endOf(holder, lines) - holder < SURROUNDING_LINES) holder = parents[holder] ?? -1;
  const end = endOf(holder, lines);
  const start = Math.max(
    holder,
    0,
    Math.min(anchor - Math.floor(SURROUNDING_LINES / 3), end - SURROUNDING_LINES),
  );
  return Array.from({ length: Math.min(SURROUNDING_LINES, end - start) }, (_, offset) => start + offset);
}

function parentsOf(lines: OutlineLine[]): number[] {
  const open: number[] = [];
  return lines.map(({ depth }, at) => {
    open[depth] = at;
    return open[depth - 1] ?? -1;
  });
}

/** The index after the last line under a holder. The holder -1 is the page. */
function endOf(holder: number, lines: OutlineLine[]): number {
  const depth = lines[holder]?.depth ?? -1;
  let end = holder + 1;
  while ((lines[end]?.depth ?? -1) > depth) end++;
  return end;
}

function openingText(lines: OutlineLine[], holder: number): string {
  const first = lines.slice(holder + 1, Math.min(holder + 4, endOf(holder, lines)));
  return clip(first.flatMap(({ text }) => text || []).join(' | '), MAX_CONTEXT_CHARS);
}

function format({ depth, role, text, ref, states = [] }: OutlineLine, query?: string): string {
  const hit =
    query === undefined ? 0 : text.toLowerCase().indexOf(query.trim().toLowerCase().split(' ')[0] ?? '');
  const from = hit > MAX_TEXT_CHARS / 2 && text.length > MAX_TEXT_CHARS ? hit - MAX_TEXT_CHARS / 4 : 0;
  const excerpt = clip(from > 0 ? `…${text.slice(from)}` : text, MAX_TEXT_CHARS);
  return (
    ' '.repeat(depth) +
    [role, text && JSON.stringify(excerpt), ref && `[${ref}]`, ...states].filter(Boolean).join(' ')
  );
}
