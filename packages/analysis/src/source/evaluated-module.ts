import { MAX_BUNDLES } from '@peek/protocol/assets';
import type { Recording } from '@peek/store/recording';
import { requestChain } from '../request-chain';

/** The text of a module that webpack ran with `eval`, from the last bundle or hot update before `ts` that holds it. */
export function evaluatedModule(
  recording: Recording,
  url: string,
  ts: number,
  textOf: (url: string) => string | undefined,
): string | undefined {
  const load = recording.loadAt(ts);
  // The browser asks for a page's first scripts before the recorder in it starts.
  const from = load && (requestChain(recording, load)[0] ?? load).ts;
  const bundles = recording.rows('request', {
    from,
    to: ts,
    tags: ['script'],
    newestFirst: true,
    limit: MAX_BUNDLES,
  });
  for (const bundle of bundles) {
    const text = textOf(bundle.url);
    // It may have replaced the module, and then an older bundle would give the wrong lines.
    if (text === undefined && bundle.url.includes('.hot-update.')) return undefined;
    const module = text && moduleIn(text, url);
    if (module) return module;
  }
  return undefined;
}

/** webpack writes each module as one JSON string, on a line of its own. */
function moduleIn(bundle: string, url: string): string | undefined {
  const at = bundle.indexOf(JSON.stringify(`//# sourceURL=${url}\n`).slice(1, -1));
  const end = at < 0 ? bundle.indexOf(JSON.stringify(`//# sourceURL=${url}`).slice(1)) : at;
  if (end < 0) return undefined;
  return moduleOn(bundle, end)?.text;
}

/** The module on the line of a bundle that holds `offset`, and where its string stands. */
export function moduleOn(
  bundle: string,
  offset: number,
): { url: string; text: string; start: number; end: number } | undefined {
  const from = bundle.lastIndexOf('\n', offset) + 1;
  const line = bundle.slice(from, bundle.indexOf('\n', offset) >>> 0);
  const call = line.indexOf('eval(');
  const [start, end] = [line.indexOf('"', call), line.lastIndexOf('"') + 1];
  try {
    const text: string = JSON.parse(call < 0 ? '' : line.slice(start, end));
    const url = [...text.matchAll(/\/\/# sourceURL=(.*)/g)].at(-1)?.[1];
    return url ? { url, text, start: from + start, end: from + end } : undefined;
  } catch {
    return undefined;
  }
}
