import type { StoredScript } from '@peek/analysis/source/stored-script';
import { isSameFile } from '@peek/protocol/find-scripts';
import { type Hit, PROBES, type ProbeLog } from '@peek/protocol/probe-log';
import { sourcePath } from '@peek/protocol/source-path';
import { LogExpression, type Logpoint } from './logpoints';
import type { Target } from './probes/writer';

export interface Coverage {
  file: string;
  /** How often each line ran. */
  ran?: Record<number, number>;
  notRun?: number[];
  note?: string;
}

export interface Logged extends Logpoint {
  /** Also those past the hits that are kept. */
  count: number;
  hits: Hit[];
  note?: string;
}

const NOT_LOADED = 'The page loaded no such file, or its script has no source map.';

/** The logpoints and the counters of one run, which stand on lines of the original source. */
export class WatchedLines {
  private readonly expressions: LogExpression[];
  private readonly loaded = new Set<string>();
  /** The sites of each logpoint, in the order of the code. */
  private readonly points: number[][];
  private readonly counters: { site: number; asked: string; file: string; line: number }[] = [];

  constructor(
    private readonly logpoints: Logpoint[],
    private readonly covered: string[],
    pathsOnly: boolean,
  ) {
    this.expressions = logpoints.map((logpoint) => new LogExpression(logpoint, pathsOnly));
    this.points = logpoints.map(() => []);
  }

  /** Unset for a script that holds none of the files. */
  watch(script: StoredScript): Target['watch'] {
    const own = script.isMapped ? script.sources.map(({ file }) => file) : [ownPath(script)];
    const asked = [...this.logpoints.map(({ file }) => file), ...this.covered];
    const held = asked.filter((file) => own.some((each) => isSameFile(each, file)));
    if (held.length === 0) return undefined;
    for (const file of held) this.loaded.add(file);
    const taken = new Set<string>();
    return (point, addSite) => {
      const offset = point.node.start ?? 0;
      const mapped = script.originalAt(offset);
      const original = script.isMapped ? mapped : script.positionAt(offset);
      if (!original) return [];
      const file = mapped ? sourcePath(mapped.source) : ownPath(script);
      const { line } = original;
      const isFirst = (use: string) => taken.size < taken.add([use, file, line, point.fn?.id].join()).size;
      const probes = this.logpoints.flatMap((logpoint, index) => {
        if (logpoint.line !== line || !isSameFile(file, logpoint.file)) return [];
        if (!isFirst(`${index} ${point.declared}`)) return [];
        const { id } = addSite();
        this.points[index]?.push(id);
        return `${PROBES}.log(${index},${id},${this.expressions[index]?.readerAt(script, file, point)})`;
      });
      const counted = this.covered.find((each) => isSameFile(file, each));
      if (counted && point.kind !== 'entry' && !point.declared && isFirst('count')) {
        const { id } = addSite();
        this.counters.push({ site: id, asked: counted, file, line });
        probes.push(`${PROBES}.count(${id})`);
      }
      return probes;
    };
  }

  /** A line may hold several scopes. The first in which the expression has a value counts. */
  logs(logs: ProbeLog[]): Logged[] {
    const hits = logs.flatMap((log) => log.hits);
    return this.logpoints.map((logpoint, index) => {
      const sites = this.points[index] ?? [];
      const hitsAt = sites.map((site) => hits.filter((hit) => hit.site === site));
      const hasValue = ({ error, value }: Hit) => !error && value !== '(undefined)';
      const chosen =
        hitsAt.find((each) => each.some(hasValue)) ??
        hitsAt.find((each) => each.some(({ error }) => !error)) ??
        hitsAt.find((each) => each.length > 0) ??
        [];
      const counts = logs.flatMap((log) => log.hitCounts).filter(([site]) => site === chosen[0]?.site);
      const note = !this.loaded.has(logpoint.file)
        ? NOT_LOADED
        : sites.length === 0
          ? 'No code begins on this line.'
          : undefined;
      return { ...logpoint, count: counts.reduce((sum, [, count]) => sum + count, 0), hits: chosen, note };
    });
  }

  /** `logs` are those of the documents that the last step ran in. */
  coverage(logs: ProbeLog[]): Coverage[] {
    const counts = new Map(logs.flatMap((log) => log.counts));
    return this.covered.map((asked) => {
      const counters = this.counters.filter((counter) => counter.asked === asked);
      const files = [...new Set(counters.map(({ file }) => file))];
      if (files.length > 1)
        return { file: asked, note: `It could be any of ${files.slice(0, 5).join(', ')}.` };
      if (!files[0]) return { file: asked, note: this.loaded.has(asked) ? 'It holds no code.' : NOT_LOADED };
      const byLine = new Map<number, number>();
      for (const { site, line } of counters.sort((a, b) => a.line - b.line))
        byLine.set(line, Math.max(byLine.get(line) ?? 0, counts.get(site) ?? 0));
      return {
        file: files[0],
        ran: Object.fromEntries([...byLine].filter(([, count]) => count > 0)),
        notRun: [...byLine].flatMap(([line, count]) => (count > 0 ? [] : line)),
      };
    });
  }
}

function ownPath({ url }: StoredScript): string {
  return sourcePath(url).replace(/(?<=^|\/)$/, 'index.html');
}
