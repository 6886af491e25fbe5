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
  const line = bundle.slice(bundle.lastIndexOf('\n', end) + 1, bundle.indexOf('\n', end) >>> 0);
  try {
    return JSON.parse(line.slice(line.indexOf('"', line.indexOf('eval(')), line.lastIndexOf('"') + 1));
  } catch {
    return undefined;
  }
}
