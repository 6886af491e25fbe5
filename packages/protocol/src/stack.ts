export interface StackFrame {
  url: string;
  /** Both count from 1, as V8 prints them. */
  line: number;
  column: number;
  function?: string;
}

const MAX_FRAMES = 100;
const MAX_LINE_CHARS = 10_000;

/** The frames of a V8 stack that name a script, innermost first. Code run by `eval` counts as the call that ran it. */
export function parseStack(stack: string | undefined): StackFrame[] {
  const frames: StackFrame[] = [];
  for (const line of stack?.split('\n') ?? []) {
    const frame = line.length <= MAX_LINE_CHARS ? parseFrame(line) : undefined;
    if (frame && frames.push(frame) === MAX_FRAMES) break;
  }
  return frames;
}

function parseFrame(line: string): StackFrame | undefined {
  const text = /^\s+at (?:async )?(.*)/.exec(line)?.[1]?.trimEnd();
  if (!text) return undefined;
  // A URL can hold brackets, as in app/(shop)/page.js, but never a space before one.
  const open = text.endsWith(')') ? text.indexOf(' (') : -1;
  const name = open < 0 ? '' : text.slice(0, open);
  let place = open < 0 ? text : text.slice(open + 2, -1);
  if (place.startsWith('eval at ')) {
    const caller = place.slice(place.lastIndexOf(' (') + 2);
    place = caller.slice(0, caller.search(/:\d+\)/)) + (/(:\d+)\)/.exec(caller)?.[1] ?? '');
  }
  const position = /:(\d{1,9}):(\d{1,9})$/.exec(place);
  if (!position || position.index === 0 || place.startsWith('<anonymous>')) return undefined;
  return {
    url: place.slice(0, position.index),
    line: Number(position[1]),
    column: Number(position[2]),
    ...(name && { function: name }),
  };
}
