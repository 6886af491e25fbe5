import { record } from 'rrweb';
import type { Context } from './context';
import { now } from './natives';

/** Valid JSON, since many pages parse whatever message they get. */
const ANNOUNCEMENT = /^\{"peekFrame":"(\w{1,64})"\}$/;

/**
 * Ties a cross-origin frame's recording to its `<iframe>`. The frame tells its parent the random key
 * of its load and nothing else, and the parent's recorder takes that message before the page sees it.
 */
export function linkFrames(context: Context): void {
  const links = new Map<number, { child: string; ts: number }>();
  const announce = (): void => {
    if (window !== window.parent) window.parent.postMessage(`{"peekFrame":"${context.outbox.load}"}`, '*');
  };

  context.listen<MessageEvent>('message', (event) => {
    const child = typeof event.data === 'string' && ANNOUNCEMENT.exec(event.data)?.[1];
    if (!child || !event.source) return;
    event.stopImmediatePropagation();
    context.tell('needDom');
    const { mirror } = record;
    const node = mirror
      .getIds()
      .find((id) => (mirror.getNode(id) as HTMLIFrameElement).contentWindow === event.source);
    if (node === undefined) return;
    for (const known of links.keys()) if (!mirror.has(known)) links.delete(known);
    links.set(node, { child, ts: now() });
    context.outbox.add({ kind: 'frame', node, child });
  });
  context.when('restore', announce);
  context.when('reattach', ({ ts }) => {
    for (const [node, link] of links)
      if (record.mirror.has(node))
        context.outbox.add({ kind: 'frame', node, child: link.child, ts: Math.max(ts, link.ts) });
  });
  announce();
}
