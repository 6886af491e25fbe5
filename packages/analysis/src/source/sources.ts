import { isEvaluatedModule } from '@peek/protocol/assets';
import { isLibrary, sourcePath } from '@peek/protocol/source-path';
import { parseStack, type StackFrame } from '@peek/protocol/stack';
import { clip } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { serverPlace } from '../server/server-place';
import { evaluatedModule, moduleOn } from './evaluated-module';
import { shownPath } from './shown-path';
import { type Frame, type Place, StoredScript, unmappedPlace } from './stored-script';

const MAX_NAME_CHARS = 200;
const MAX_LIBRARY_FRAMES = 3;
const MAX_SCRIPTS_SEARCHED = 30;
/** React replays a server component's stack in the browser, under URLs like this. */
const SERVER_FRAME = /^(about|rsc):\/\/React\/\w+\//;

/** A big map takes long to decode, so later calls reuse it until memory is collected. */
const decoded = new Map<string, WeakRef<StoredScript>>();

export interface ReadStack {
  /** The application's own frames, innermost first; the library's only where it has none. */
  frames: Frame[];
  libraryFrames?: number;
  /** No frame is the application's. */
  inLibrary?: true;
  /** The library frame that threw, above the application's. */
  thrownIn?: Frame;
  code?: string;
  /** Why `code` is missing, or is not the original source. */
  codeNote?: string;
}

/** Finds places in the scripts and source maps that a recording stored at the time. */
export class Sources {
  private readonly scripts = new Map<string, StoredScript>();
  private readonly bundles = new Map<string, string | undefined>();

  constructor(private readonly recording: Recording) {}

  readStack(stack: string | undefined, ts: number, maxFrames: number): ReadStack {
    const places = parseStack(stack)
      // The recorder's own wrappers are no part of the page.
      .filter(({ url, line }) => line > 0 && !url.startsWith('chrome-extension:'))
      .map((frame) => this.place(frame, ts));
    const own = places.filter(({ library }) => !library);
    const shown = (own.length > 0 ? own : places.slice(0, MAX_LIBRARY_FRAMES)).slice(0, maxFrames);
    const [top] = shown;
    const code = top?.code();
    return {
      frames: shown.map(frameOf),
      libraryFrames: (own.length > 0 && places.length - own.length) || undefined,
      inLibrary: (own.length === 0 && places.length > 0) || undefined,
      thrownIn: places[0] && places[0] !== top ? frameOf(places[0]) : undefined,
      code,
      codeNote:
        top?.unmapped && `${code ? 'These are the lines as served' : 'No source lines'}: ${top.unmapped}.`,
    };
  }

  /** The source files that a stack passes through. */
  filesOf(stack: string, ts: number): string[] {
    return parseStack(stack).flatMap((frame) => (frame.line > 0 ? this.place(frame, ts).file : []));
  }

  /** The place that a character offset into a script stands for. */
  frameAt(url: string, offset: number, name: string | undefined, ts: number): Frame | undefined {
    // An inline script counts from its own start, and the browser does not say which of a page's it was.
    if (this.recording.assetInfo(url, ts)?.contentType?.includes('html')) return undefined;
    const script = this.script(url, ts);
    const position = script?.positionAt(offset);
    return script && position && frameOf(script.place({ url, ...position, function: name || undefined }));
  }

  /** The app's stored scripts in which `pattern` may be, the latest first. A module that ran with `eval` counts as one. */
  *scriptsWith(pattern: RegExp, ts: number): Generator<StoredScript> {
    const stored = this.recording.assets().filter(({ type, url }) => type === 'script' && !isLibrary(url));
    const near = stored.sort((a, b) => Math.abs(a.ts - ts) - Math.abs(b.ts - ts));
    for (const url of [...new Set(near.map((asset) => asset.url))].slice(0, MAX_SCRIPTS_SEARCHED)) {
      const script = this.script(url, ts);
      if (!script) continue;
      for (const { index } of script.text.includes('eval(')
        ? script.text.matchAll(new RegExp(pattern, 'g'))
        : []) {
        const module = moduleOn(script.text, index);
        if (module && !isLibrary(module.url))
          yield new StoredScript(module.url, module.text, () => undefined);
      }
      yield script;
    }
  }

  private place(frame: StackFrame, ts: number): Place {
    if (SERVER_FRAME.test(frame.url))
      return (
        serverPlace(this.recording, frame, ts) ??
        unmappedPlace(
          { ...frame, url: sourcePath(frame.url.replace(SERVER_FRAME, '')) },
          'this ran on the server. Start that with `peek run` to get its original line',
        )
      );
    if (isEvaluatedModule(frame.url)) return this.evaluatedPlace(frame, ts);
    const script = this.script(frame.url, ts);
    if (script) return script.place(frame);
    const why = this.recording.assetInfo(frame.url, ts)?.missing;
    return unmappedPlace(frame, `the script was not stored${why ? ` (${clip(why, 100)})` : ''}`);
  }

  private evaluatedPlace(frame: StackFrame, ts: number): Place {
    const { url } = frame;
    // A library's frame is only counted, which is not worth a search of the bundles.
    const text = isLibrary(url)
      ? undefined
      : evaluatedModule(this.recording, url, ts, (file) => this.bundle(file, ts));
    const named = { ...frame, url: sourcePath(url) };
    return text
      ? new StoredScript(url, text, () => undefined).place(named)
      : unmappedPlace(named, "the bundle was not stored, and the line is one of webpack's output");
  }

  private bundle(url: string, ts: number): string | undefined {
    const hash = this.recording.assetInfo(url, ts)?.hash;
    if (hash && !this.bundles.has(hash)) this.bundles.set(hash, this.textOf(url, ts));
    return hash ? this.bundles.get(hash) : undefined;
  }

  private textOf(url: string, ts: number): string | undefined {
    const content = this.recording.asset(url, ts)?.content;
    return content && new TextDecoder().decode(content);
  }

  private script(url: string, ts: number): StoredScript | undefined {
    const { recording } = this;
    const version = recording.assetInfo(url, ts);
    if (!version?.hash) return undefined;
    const key = [recording.info.id, url, version.ts, version.hash].join(' ');
    const textOf = (file: string) => this.textOf(file, ts);
    const script =
      this.scripts.get(key) ?? decoded.get(key)?.deref() ?? new StoredScript(url, textOf(url) ?? '', textOf);
    // A live tab's map may be yet to come.
    if (script.isMapped) decoded.set(key, new WeakRef(script));
    this.scripts.set(key, script);
    return script;
  }
}

export function framePhrase({ file, line, function: name }: Omit<Frame, 'column'>): string {
  return `${file}:${line}${name ? ` (${name})` : ''}`;
}

export function frameOf(place: Place): Frame {
  const frame = place.frame();
  return {
    ...frame,
    file: clip(shownPath(frame.file), MAX_NAME_CHARS),
    function: frame.function && clip(frame.function, MAX_NAME_CHARS),
  };
}
