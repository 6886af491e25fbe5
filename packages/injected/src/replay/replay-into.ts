import type { eventWithTime } from '@rrweb/types';
import type { Replayer } from 'rrweb';
import { setPageHandle } from '../page-handle';
import { createReplayer } from './create-replayer';

/** Answers rrweb's look-up of a sheet's rewritten text with the text itself. The rewriting is slow, and only fakes `:hover`. */
class UntouchedCss extends Map<string, string> {
  override get(css: string): string {
    return css;
  }
}

/** Applies all the events to `target`, and gives the paused replayer. `key` names the load in the window's page handle. */
export function replayInto(
  target: Document,
  events: eventWithTime[],
  key: string,
  insertStyleRules: string[] = [],
): Replayer {
  // In live mode rrweb accepts a snapshot that has no Meta event before it.
  const replayer = createReplayer(events, {
    root: document.createElement('div'),
    liveMode: true,
    insertStyleRules,
  });
  // rrweb builds into whatever its frame holds. A page's own document keeps `vh`, fixed boxes and full-page pictures true.
  Object.defineProperties(replayer.iframe, {
    contentDocument: { value: target },
    contentWindow: { value: target.defaultView },
  });
  Reflect.set(replayer, 'cache', { stylesWithHoverClass: new UntouchedCss() });
  replayer.pause(replayer.getMetaData().totalTime + 1);

  const mirror = replayer.getMirror();
  if (target.defaultView)
    setPageHandle(target.defaultView, {
      load: key,
      idOf: (node) => (mirror.hasNode(node) ? mirror.getId(node) : undefined),
      nodeOf: (id) => mirror.getNode(id) ?? undefined,
    });
  return replayer;
}

/** Applies later events at once, for a caller that keeps the clock. They must have been disarmed with the first ones. */
export function applyEvents(replayer: Replayer, events: eventWithTime[]): void {
  for (const event of events) replayer.getCastFn(event, true)();
}
