import { definitionPattern, type HydrationMismatch } from '@peek/protocol/hydration';
import { clip } from '@peek/protocol/text';
import { codeFrame } from '../source/code-frame';
import { shownPath } from '../source/shown-path';
import type { ReadStack, Sources } from '../source/sources';
import { LINE_BREAK } from '../source/stored-script';

export function hydrationSentence({ component, tag, client, server }: HydrationMismatch): string {
  const quoted = (text: string | undefined) =>
    text === undefined ? 'nothing' : JSON.stringify(clip(text, 80));
  return `Hydration mismatch in ${component}${tag ? `'s <${tag}>` : ''}: the server rendered ${quoted(server)}, and the browser ${quoted(client)}`;
}

/** The line of the component that rendered the element which differs. React's own stack says nothing of it. */
export function hydrationStack(
  { component, tag }: HydrationMismatch,
  sources: Sources,
  ts: number,
): ReadStack {
  const definition = definitionPattern(component);
  for (const script of sources.scriptsWith(definition, ts))
    for (const { file, library, text } of script.sources) {
      const lines = library ? [] : (text()?.split(LINE_BREAK) ?? []);
      const start = lines.findIndex((line) => definition.test(line));
      if (start < 0) continue;
      const end = lines.findIndex((line, at) => at > start && /^\}/.test(line)) >>> 0;
      const tags = [...lines.keys()].filter(
        (at) => at >= start && at <= end && new RegExp(`<${tag}[\\s>/]|<${tag}$`).test(lines[at] ?? ''),
      );
      // Only a tag with an expression in it can differ.
      const line = 1 + (tags.find((at) => lines[at]?.includes('{')) ?? tags[0] ?? start);
      const column = 1 + Math.max(0, lines[line - 1]?.indexOf(`<${tag}`) ?? 0);
      return {
        frames: [{ file: shownPath(file), line, column, function: component }],
        code: codeFrame(lines, line, column),
      };
    }
  return { frames: [], codeNote: `No source lines: no stored script defines ${component}.` };
}
