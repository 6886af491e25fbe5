import {
  FlattenMap,
  isIgnored,
  LEAST_UPPER_BOUND,
  originalPositionFor,
  type SectionedSourceMap,
  sourceContentFor,
  type TraceMap,
} from '@jridgewell/trace-mapping';
import { sourceMapJson, sourceMapUrl } from '@peek/protocol/source-map-url';
import { isLibrary, sourcePath } from '@peek/protocol/source-path';
import type { StackFrame } from '@peek/protocol/stack';
import { codeFrame } from './code-frame';
import { type FunctionFinder, functionFinder } from './function-name';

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

export const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;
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
  private readonly libraries = new Map<string, boolean>();
  private starts: number[] | undefined;
  private readonly finders = new Map<string, FunctionFinder | undefined>();

  constructor(
    readonly url: string,
    readonly text: string,
    storedText: (url: string) => string | undefined,
  ) {
    this.lines = text.split(LINE_BREAK);
    this.map = this.readMap(storedText);
  }

  /** Why it has no map to use. */
  get lackOfMap(): string | undefined {
    return typeof this.map === 'string' ? this.map : undefined;
  }

  get isMapped(): boolean {
    return typeof this.map !== 'string';
  }

  /** The line and column of a character. */
  positionAt(offset: number): { line: number; column: number } | undefined {
    if (offset < 0 || offset >= this.text.length) return undefined;
    const starts = this.lineStarts;
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  }

  offsetAt(line: number, column: number): number {
    return (this.lineStarts[line - 1] ?? this.text.length) + column - 1;
  }

  placeAt(offset: number): Place | undefined {
    const position = this.positionAt(offset);
    return position && this.place({ url: this.url, ...position });
  }

  /** The files that it was made from, as their map names them. */
  get sources(): { file: string; library: boolean; text(): string | undefined }[] {
    const { map } = this;
    if (typeof map === 'string') return [];
    return map.resolvedSources.map((source) => ({
      file: sourcePath(source),
      library: this.isLibrarySource(source),
      text: () => sourceContentFor(map, source)?.replace(/^\uFEFF/, ''),
    }));
  }

  /** The original of a character, if its own line of the map has one. It costs no more than the look-up. */
  originalAt(
    offset: number,
  ): { source: string; line: number; column: number; name: string | null } | undefined {
    const { line = 0, column = 0 } = this.positionAt(offset) ?? {};
    if (typeof this.map === 'string' || line === 0) return undefined;
    const original = originalPositionFor(this.map, { line, column: column - 1 });
    return original.source === null ? undefined : { ...original, source: original.source };
  }

  isLibrarySource(source: string): boolean {
    const known =
      this.libraries.get(source) ??
      ((typeof this.map !== 'string' && isIgnored(this.map, source)) || isLibrary(source));
    this.libraries.set(source, known);
    return known;
  }

  private get lineStarts(): number[] {
    this.starts ??= [
      0,
      ...[...this.text.matchAll(new RegExp(LINE_BREAK, 'g'))].map(({ 0: end, index }) => index + end.length),
    ];
    return this.starts;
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
    const library = this.isLibrarySource(source) || isLibrary(this.url);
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
      const map = new FlattenMap(
        withFileUrls(JSON.parse(json), this.url),
        inline ? this.url : (named ?? this.url),
      );
      // Mappings are decoded on first use, which is when a broken map throws.
      originalPositionFor(map, { line: 1, column: 0 });
      return map;
    } catch {
      return 'its source map is broken';
    }
  }
}

/** A source that is a path on the developer's disk would be taken for one on the server. */
function withFileUrls<T extends Pick<SectionedSourceMap, 'version'>>(map: T, scriptUrl: string): T {
  const { sections = [], sources = [], sourceRoot } = map as Partial<SectionedSourceMap & TraceMap>;
  for (const section of sections) withFileUrls(section.map, scriptUrl);
  for (const [at, source] of sourceRoot ? [] : sources.entries()) {
    const path = source?.replaceAll('\\', '/') ?? '';
    const isServed =
      /^\/(\/|src\/|@|_)/.test(path) || scriptUrl.replace(/^https?:\/\/[^/]*|\?.*/g, '') === path;
    if (/^([a-z]:)?\//i.test(path) && !isServed)
      sources[at] = `file://${path.replace(/^\/?/, '/').replace(/[%?#]/g, encodeURIComponent)}`;
  }
  return map;
}

function dataOf(url: string): string {
  const comma = url.indexOf(',');
  const data = url.slice(comma + 1);
  return url.slice(0, comma).endsWith(';base64')
    ? Buffer.from(data, 'base64').toString()
    : decodeURIComponent(data);
}
