import { parse } from '@babel/parser';
import type { Program } from '@babel/types';
import type { Code } from '@peek/analysis/source/element-source';
import { moduleOn } from '@peek/analysis/source/evaluated-module';
import { frameOf } from '@peek/analysis/source/sources';
import { type Frame, type Place, StoredScript } from '@peek/analysis/source/stored-script';
import { INSERTED, PROBES } from '@peek/protocol/probe-log';
import { isLibrary, sourcePath } from '@peek/protocol/source-path';
import { parseStack } from '@peek/protocol/stack';
import { ownerIn } from './probes/code-owner';
import { Insertions } from './probes/insertions';
import { probeProgram } from './probes/probe-program';
import type { Site } from './probes/site';
import type { Target } from './probes/writer';

const MAX_UNMAPPED_CHARS = 300_000;
const MINIFIED_LINE_CHARS = 900;
const INLINE_SCRIPT = /(<script\b[^>]*>)(.*?)<\/script/gis;
/** A framework compares these pages with what it renders, their scripts' text included. */
const HYDRATES = /__next_f|__NEXT_DATA__|__NUXT|__reactRouterContext|__remixContext|\$_TSR/;
const HOT_RELOAD = /\/@react-refresh/;

/** A script of the app, and what was put into it. */
export interface Served {
  script: StoredScript;
  insertions: Insertions;
  /** What the page was given. */
  probed: string;
}

export interface Probing {
  wanted(script: StoredScript): boolean;
  watch(script: StoredScript): Target['watch'];
}

/** The app's scripts in one run: it puts the probes in, and leads each place in the result back to the source. */
export class ServedCode implements Code {
  /** Site 0 stands for an uncaught error, and is no place. */
  readonly sites: Site[] = new Array(1);
  /** Why a probed script has no original lines, by its path. */
  readonly unmapped = new Map<string, string>();
  /** Why a script has no probes, by its path. */
  readonly lacks = new Map<string, string>();
  private readonly served = new Map<string, Served>();

  constructor(private readonly probing: Probing) {}

  get scripts(): StoredScript[] {
    return [...this.served.values()].map(({ script }) => script);
  }

  probeScript(url: string, text: string, map?: string): string {
    if (/^(\/\*[^\n]{0,20}\*\/\s*)?\s*eval\((__webpack_require__\.ts\()?"/m.test(text))
      return this.probeEvaluated(text);
    return this.probe(url, text, map, [[0, text.length]]);
  }

  probeDocument(url: string, html: string): string {
    const spans = [...html.matchAll(INLINE_SCRIPT)].flatMap(
      ({ 1: tag = '', 2: code = '', index }): Span[] => {
        const type = /\stype\s*=\s*["']?([^"'\s>]+)/i.exec(tag)?.[1] ?? 'module';
        const isCode = /^module$|script$/i.test(type) && !/\ssrc\s*=/i.test(tag) && !HOT_RELOAD.test(code);
        return isCode && code.trim() ? [[index + tag.length, index + tag.length + code.length]] : [];
      },
    );
    return spans.length === 0 || HYDRATES.test(html)
      ? html
      : this.probe(url, html, undefined, spans, INSERTED);
  }

  /** The place in a served script that a position in the running code stands for. */
  locate(url: string, line: number, column: number): { script: StoredScript; offset: number } | undefined {
    const { script, insertions } = this.served.get(url) ?? this.served.get(url.replace(/#.*/s, '')) ?? {};
    if (!script || !insertions) return undefined;
    const offset = insertions.originalOffset(script.offsetAt(line, 1), column - 1);
    return script.placeAt(offset)?.library === false ? { script, offset } : undefined;
  }

  /** The app's own frames of a stack, innermost first. */
  framesOf(stack: string | undefined): { script: StoredScript; offset: number }[] {
    return parseStack(stack).flatMap(({ url, line, column }) => this.locate(url, line, column) ?? []);
  }

  ownFrame(stack: string): { frame: Frame; code?: string } | undefined {
    const [top] = this.framesOf(stack);
    const place = top?.script.placeAt(top.offset);
    return place && { frame: sourceFrame(place), code: place.code() };
  }

  scriptsWith(): StoredScript[] {
    return this.scripts;
  }

  /** The site of a function, by the start of its probed source. */
  siteOf(code: string): Site | undefined {
    return this.sites[Number(new RegExp(`${PROBES}\\.enter\\((\\d+)\\)`).exec(code)?.[1])];
  }

  functionOf(code: string): Frame | undefined {
    const site = this.siteOf(code);
    const place = site?.script.placeAt(site.start);
    return place && sourceFrame(place);
  }

  /** webpack's development builds hold each module as a string. */
  private probeEvaluated(bundle: string): string {
    let [result, copied] = ['', 0];
    for (const { index } of bundle.matchAll(/^.{0,30}?eval\(/gm)) {
      const module = moduleOn(bundle, index + 1);
      if (!module || isLibrary(module.url) || /\.(s?css|less)\b/.test(module.url)) continue;
      const probed = this.probe(module.url, module.text, undefined, [[0, module.text.length]]);
      result += bundle.slice(copied, module.start) + JSON.stringify(probed);
      copied = module.end;
    }
    return result + bundle.slice(copied);
  }

  private probe(
    url: string,
    text: string,
    map: string | undefined,
    spans: Span[],
    marks?: typeof INSERTED,
  ): string {
    const known = this.served.get(url);
    if (known?.script.text === text) return known.probed;
    const script = new StoredScript(url, text, () => map);
    if (script.isMapped && script.sources.every(({ library }) => library)) return text;
    const path = sourcePath(url) || url;
    if (!script.isMapped && !marks && isBundled(text)) {
      this.lacks.set(path, `it is bundled or minified, and ${script.lackOfMap}`);
      return text;
    }
    if (!script.isMapped && (url.startsWith('webpack') || /\.(tsx?|jsx|vue|svelte)$/.test(path)))
      this.unmapped.set(path, `its lines are those that were served, since ${script.lackOfMap}`);
    let insertions = new Insertions();
    try {
      const { sites } = this;
      const target = { script, sites, insertions, owner: ownerIn(script), watch: this.probing.watch(script) };
      for (const [start, end] of this.probing.wanted(script) ? spans : [])
        probeProgram(parseSpan(text, start, end), target);
    } catch (error) {
      insertions = new Insertions();
      this.lacks.set(
        path,
        error instanceof RangeError ? 'it is too large or too deep' : 'it could not be parsed',
      );
    }
    const probed = insertions.applyTo(text, marks);
    this.served.set(url, { script, insertions, probed });
    return probed;
  }
}

type Span = [start: number, end: number];

function parseSpan(text: string, start: number, end: number): Program {
  return parse(text.slice(start, end), {
    sourceType: 'unambiguous',
    startIndex: start,
    startColumn: 0,
    attachComment: false,
    createParenthesizedExpressions: true,
    allowUndeclaredExports: true,
  }).program;
}

/** A script with no map is its own source, and goes by its path. */
export function sourceFrame(place: Place): Frame {
  const frame = frameOf(place);
  return place.unmapped ? { ...frame, file: sourcePath(frame.file) || frame.file } : frame;
}

function isBundled(text: string): boolean {
  return (
    text.length > MAX_UNMAPPED_CHARS ||
    text.length / text.split('\n').length > MINIFIED_LINE_CHARS ||
    /^\s*\/\/(#region)? \S*node_modules\//m.test(text)
  );
}
