import {
  FlattenMap,
  isIgnored,
  LEAST_UPPER_BOUND,
  originalPositionFor,
  sourceContentFor,
  type TraceMap,
} from '@jridgewell/trace-mapping';
import { sourceMapJson, sourceMapUrl } from '@peek/protocol/source-map-url';
import type { StackFrame } from '@peek/protocol/stack';
import { codeFrame } from './code-frame';
import { type FunctionFinder, functionFinder } from './function-name';
import { isLibrary, sourcePath } from './source-path';

export interface Frame {
  file: string;
  line: number;
  column: number;
  function?: string;
}

/** A place in the code. Naming its function costs a parse, so that waits until the frame is shown. */
export interface Place {
  library: boolean;
  file: string;
  frame(): Frame;
  code(): string | undefined;
  /** Why this is not a line of the original source. */
  unmapped?: string;
}

const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;
const DEFINITION_SEARCH_CHARS = 20_000;

export function unmappedPlace(
  { url, ...position }: StackFrame,
  unmapped: string,
  lines: readonly string[] = [],
): Place {
  const file = url.replace(/[?#].*/s, '');
  return {
    library: isLibrary(url),
    file,
    frame: () => ({ file, ...position }),
    code: () => codeFrame(lines, position.line, position.column),
    unmapped,
  };
}

/** A script as it was served, with its source map. */
export class StoredScript {
  private readonly lines: string[];
  private readonly map: TraceMap | string;
  private readonly finders = new Map<string, FunctionFinder | undefined>();

  constructor(
    private readonly url: string,
    private readonly text: string,
    storedText: (url: string) => string | undefined,
  ) {
    this.lines = text.split(LINE_BREAK);
    this.map = this.readMap(storedText);
  }

  get isMapped(): boolean {
    return typeof this.map !== 'string';
  }

  /** The line and column of a character. */
  positionAt(offset: number): { line: number; column: number } | undefined {
    if (offset < 0 || offset >= this.text.length) return undefined;
    const before = this.text.slice(0, offset).split(LINE_BREAK);
    return { line: before.length, column: (before.at(-1)?.length ?? 0) + 1 };
  }

  place(frame: StackFrame): Place {
    const { map, lines } = this;
    const generated = { line: frame.line, column: Math.max(0, frame.column - 1) };
    if (generated.column > (lines[frame.line - 1]?.length ?? -1))
      return unmappedPlace(frame, 'the stored script is not the one that ran');
    if (typeof map === 'string') return unmappedPlace(frame, map, lines);
    const before = originalPositionFor(map, generated);
    const original =
      before.source === null ? originalPositionFor(map, { ...generated, bias: LEAST_UPPER_BOUND }) : before;
    if (original.source === null)
      return unmappedPlace(frame, 'the source map does not cover this place', lines);

    const { source, line, column } = original;
    const file = sourcePath(source);
    const content = sourceContentFor(map, source)?.replace(/^\uFEFF/, '');
    const library = isIgnored(map, source) || isLibrary(source) || isLibrary(this.url);
    return {
      library,
      file,
      frame: () => {
        if (!this.finders.has(source))
          this.finders.set(source, content && !library ? functionFinder(file, content) : undefined);
        const finder = this.finders.get(source);
        return {
          file,
          line,
          column: column + 1,
          function: finder ? finder(line, column) : this.mappedName(map, frame),
        };
      },
      code: () =>
        content
          ? codeFrame(content.split(LINE_BREAK), line, column + 1)
          : codeFrame(lines, frame.line, frame.column),
      unmapped: content ? undefined : 'the source map holds no source text',
    };
  }

  /** With no source to parse, the map's name for the place where the running function was defined. */
  private mappedName(map: TraceMap, frame: StackFrame): string | undefined {
    const name = /[\w$]+$/.exec(frame.function ?? '')?.[0];
    if (!name) return frame.function;
    const definition = new RegExp(
      `(?<=function[\\s*]+)N(?=\\s*\\()|(?<![\\w$])N(?=\\s*=\\s*(async\\s*)?(function|\\(|[\\w$]+\\s*=>))`.replaceAll(
        'N',
        () => name.replaceAll('$', '\\$'),
      ),
      'g',
    );
    for (let line = frame.line, searched = 0; line > 0 && searched < DEFINITION_SEARCH_CHARS; line--) {
      const text = (this.lines[line - 1] ?? '').slice(0, line === frame.line ? frame.column : undefined);
      const column = [...text.matchAll(definition)].at(-1)?.index;
      if (column !== undefined) return originalPositionFor(map, { line, column }).name ?? frame.function;
      searched += text.length + 1;
    }
    return frame.function;
  }

  /** The map, or why there is none. */
  private readMap(storedText: (url: string) => string | undefined): TraceMap | string {
    const named = sourceMapUrl(this.text, this.url);
    try {
      const inline = named?.startsWith('data:') ? dataOf(named) : undefined;
      // A map that a response header named is stored beside its script.
      const json = sourceMapJson(
        inline ?? (named && storedText(named)) ?? storedText(`${this.url}.map`) ?? '',
      );
      if (!json) return named ? 'its source map was not stored' : 'the script names no source map';
      const map = new FlattenMap(json, inline ? this.url : (named ?? this.url));
      // Mappings are decoded on first use, which is when a broken map throws.
      originalPositionFor(map, { line: 1, column: 0 });
      return map;
    } catch {
      return 'its source map is broken';
    }
  }
}

function dataOf(url: string): string {
  const comma = url.indexOf(',');
  const data = url.slice(comma + 1);
  return url.slice(0, comma).endsWith(';base64')
    ? Buffer.from(data, 'base64').toString()
    : decodeURIComponent(data);
}
