import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { sourcePath } from '@peek/protocol/source-path';
import { pathWithin } from '@peek/store/paths';
import { codeFrame } from '../source/code-frame';
import { LINE_BREAK, StoredScript } from '../source/stored-script';
import type { ServerFrame } from './server-stack';

const MAX_FILE_BYTES = 30_000_000;
const MAX_SCRIPTS = 8;
const SOURCE =
  /\.([cm]?[jt]sx?|vue|svelte|astro|py|rb|erb|ru|rake|haml|slim|java|kt|scala|groovy|go|php|map)$/;
const LIBRARY =
  /(^|[\\/])(node_modules|(site|dist)-packages|\.?venv|gems|pkg[\\/]mod)[\\/]|(^|[\\/])vendor[\\/].*\.(php|rb|go)$|^node:/;
/** A JVM's frame names a package, which lies under one of these. */
const SOURCE_ROOTS = ['', 'src/main/java', 'src/main/kotlin', 'src/main/scala', 'src'];
/** Of Next.js with webpack. The module is in no file, and its lines are not the source's. */
const EVALUATED = /^webpack(-internal)?:/;

export interface ProjectFrame {
  frame: ServerFrame;
  code?: string;
}

/** Leads a server's frames to a project's source. Others name the paths, so it reads only source and maps inside the project. */
export class ProjectFiles {
  private readonly scripts = new Map<string, StoredScript>();
  private readonly root: string;

  /** Relative paths start at `dir`. */
  constructor(
    private readonly dir: string,
    root = dir,
  ) {
    this.root = realpathSync.native(root);
  }

  /** Nothing for a library's frame, or for a file that has changed since `ts`. */
  locate(given: ServerFrame, ts = Infinity): ProjectFrame | undefined {
    if (LIBRARY.test(given.file) || EVALUATED.test(given.file)) return undefined;
    const named = given.file.replace(/^(about|rsc):\/\/React\/\w+\/|\?\d+$/g, '');
    const candidates =
      named.startsWith('file:') && URL.canParse(named)
        ? [pathOf(named)]
        : isAbsolute(named)
          ? [named]
          : SOURCE_ROOTS.map((root) => resolve(this.dir, join(root, named)));
    const path = candidates.find((each) => this.changedAt(each) !== undefined);
    const changedAt = path && this.changedAt(path);
    if (!path || !changedAt || changedAt > ts) return undefined;

    const script = this.script(path, changedAt);
    const column = given.column ?? 1;
    if (!script.isMapped)
      return {
        frame: { ...given, file: path },
        code: codeFrame(script.text.split(LINE_BREAK), given.line, column),
      };
    const place = script.place({ ...given, url: script.url, column });
    if (place.library || place.unmapped?.includes('cover')) return undefined;
    const frame = place.frame();
    const source = place.unmapped && this.read(frame.file);
    return {
      frame,
      code: source ? codeFrame(source.split(LINE_BREAK), frame.line, frame.column) : place.code(),
    };
  }

  private script(path: string, changedAt: number): StoredScript {
    const key = `${changedAt} ${path}`;
    const script =
      this.scripts.get(key) ??
      new StoredScript(pathToFileURL(path).href, this.read(path) ?? '', (url) =>
        url.startsWith('file:') && url.endsWith('.map') ? this.read(pathOf(url)) : undefined,
      );
    this.scripts.delete(key);
    this.scripts.set(key, script);
    if (this.scripts.size > MAX_SCRIPTS) this.scripts.delete(this.scripts.keys().next().value ?? '');
    return script;
  }

  private read(path: string): string | undefined {
    return this.changedAt(path) === undefined ? undefined : new TextDecoder().decode(readFileSync(path));
  }

  /** Unset for a file that may not be read. */
  private changedAt(path: string): number | undefined {
    try {
      if (!pathWithin(this.root, path) && !pathWithin(this.dir, path)) return undefined;
      const real = realpathSync.native(path);
      const stats = SOURCE.test(real) && pathWithin(this.root, real) ? statSync(real) : undefined;
      return stats?.isFile() && stats.size <= MAX_FILE_BYTES ? stats.mtimeMs : undefined;
    } catch {
      return undefined;
    }
  }
}

function pathOf(url: string): string {
  try {
    return fileURLToPath(url);
  } catch {
    return sourcePath(url);
  }
}
