import type { Provenance, Rendered } from '@peek/protocol/entries';
import { codePattern, isSameFile } from '@peek/protocol/find-scripts';
import { redactCode } from '@peek/protocol/redact/script';
import { isLibrary, sourcePath } from '@peek/protocol/source-path';
import { clip } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { codeFrame } from './code-frame';
import { findListener, findTag } from './find-tag';
import { shownPath } from './shown-path';
import { frameOf, Sources } from './sources';
import { type Frame, LINE_BREAK, type StoredScript } from './stored-script';

const MAX_NAME_CHARS = 200;

/** A line of the app's source. Without its script, a framework may know only the file. */
export type SourcePlace = Pick<Frame, 'file'> & Partial<Frame>;

export interface ElementSource {
  component?: string;
  renderedAt?: SourcePlace;
  handler?: Partial<Frame> & { prop: string; code?: string };
}

/** The app's code, as a recording stored it or a probed run was served it. */
export interface Code {
  /** The first frame of a stack that is the app's own. */
  ownFrame(stack: string): { frame: Frame; code?: string } | undefined;
  scriptsWith(pattern: RegExp): Iterable<StoredScript>;
  /** The place of a function, by the start of its source, where that takes no search. */
  functionOf?(code: string): Frame | undefined;
}

export function recordedCode(recording: Recording, ts: number): Code {
  const sources = new Sources(recording);
  return {
    ownFrame(stack) {
      const { frames, inLibrary, code } = sources.readStack(stack, ts, 1);
      return frames[0] && !inLibrary ? { frame: frames[0], code } : undefined;
    },
    scriptsWith: (pattern) => sources.scriptsWith(pattern, ts),
  };
}

/** An element's component, the line that rendered it, and its handler. `index` is the entry of `rendered` that counts. */
export function elementSource(
  { rendered = [], handler }: Provenance,
  code: Code,
): { element?: ElementSource; lines?: string; index: number } {
  if (rendered.length === 0 && !handler) return { index: -1 };
  let found: ReturnType<typeof placeOf>;
  const index = rendered.findIndex((each) => {
    found = placeOf(each, code);
    return found !== undefined;
  });
  const { at, source, lines } = found ?? {};
  const component = rendered[Math.max(0, index)]?.component;
  const element = {
    component: component && clip(component, MAX_NAME_CHARS),
    renderedAt: at,
    handler: handler && handlerSource(handler, code, at, source),
  };
  return { element: component || at || element.handler ? element : undefined, lines, index };
}

/** Where the listener is a library's, the app's own line is the one that named the handler. */
function handlerSource(
  { prop, code: text, stack }: NonNullable<Provenance['handler']>,
  code: Code,
  at: SourcePlace | undefined,
  source: string | undefined,
): ElementSource['handler'] {
  const own = code.functionOf?.(text) ?? findFunction(text, code, at);
  if (own || !at) return { ...(own ?? (stack ? code.ownFrame(stack)?.frame : undefined)), prop, code: text };
  const named =
    source && /\.(vue|svelte|html|ts)$/.test(at.file) && findListener(source, prop.slice(2), at.line ?? 0);
  if (!named) return stack ? { ...code.ownFrame(stack)?.frame, prop } : { prop };
  const line = source.split(LINE_BREAK)[named.line - 1]?.trim() ?? '';
  return { file: at.file, line: named.line, prop, code: clip(redactCode(line), MAX_NAME_CHARS) };
}

export function elementSentence({ component, renderedAt }: ElementSource = {}): string | undefined {
  return [component, renderedAt && placePhrase(renderedAt)].filter(Boolean).join(' at ') || undefined;
}

export function placePhrase({ file, line }: Partial<Frame>): string {
  return line ? `${file}:${line}` : `${file}`;
}

function placeOf(
  rendered: Rendered,
  code: Code,
): { at: SourcePlace; source?: string; lines?: string } | undefined {
  const { stack, file, line } = rendered;
  if (stack) {
    const own = code.ownFrame(stack);
    return own && { at: own.frame, lines: own.code };
  }
  if (!file || isLibrary(file)) return undefined;
  // An Angular component's template may be a file beside it.
  const sources = [...new Set([file.replace(/\.ts$/, '.html'), file])].flatMap(
    (name) => sourceOf(name, code) ?? [],
  );
  for (const { file: path, text } of sources) {
    const tag = findTag(text, rendered);
    if (tag)
      return {
        at: { file: shownPath(path), line: tag.line, column: tag.column },
        source: text,
        lines: codeFrame(text.split(LINE_BREAK), tag.line, tag.column),
      };
  }
  return {
    at: { file: clip(shownPath(sources.at(-1)?.file ?? sourcePath(file)), MAX_NAME_CHARS), line },
    source: sources[0]?.text,
  };
}

function sourceOf(file: string, code: Code): { file: string; text: string } | undefined {
  const name = file.replace(/.*[\\/]|\.\w+$/g, '').replace(/\W/g, '\\$&');
  for (const script of code.scriptsWith(new RegExp(`sourceURL=[^"\\\\]{0,500}${name}`))) {
    const source = script.sources.find((each) => isSameFile(each.file, file) && each.text());
    if (source) return { file: source.file, text: source.text() ?? '' };
  }
  return undefined;
}

/** Two functions may begin alike, and then the one nearest to the element is meant. */
function findFunction(source: string, code: Code, near: SourcePlace | undefined): Frame | undefined {
  const pattern = codePattern(source);
  if (!pattern) return undefined;
  const frames = [...code.scriptsWith(pattern)].flatMap((script) =>
    [...script.text.matchAll(new RegExp(pattern, 'g'))].slice(0, 20).flatMap(({ index }) => {
      const place = script.placeAt(index);
      if (!place || place.library || (place.unmapped && script.text.includes('eval('))) return [];
      const frame = frameOf(place);
      return place.unmapped ? { ...frame, file: sourcePath(frame.file) || frame.file } : frame;
    }),
  );
  const distance = ({ file, line }: Frame) =>
    file === near?.file ? Math.abs(line - (near.line ?? line)) : 1e6;
  return frames.sort((a, b) => distance(a) - distance(b))[0];
}
