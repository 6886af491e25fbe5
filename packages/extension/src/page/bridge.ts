import { type Activity, watchActivity } from '@peek/injected/act/watch-activity';
import { provenanceOf } from '@peek/injected/component/provenance';
import { pageHandleOf } from '@peek/injected/page-handle';
import { BRIDGE_EVENTS, sendFrom } from './bridge-events';

export type Bridge = ReturnType<typeof openBridge>;

/** The part of acting that needs the page's own world: the recorder's ids, its frameworks' data and its timers. */
export function openBridge() {
  let activity: Activity | undefined;
  const tellId = (event: Event): void => {
    const node = event.composedPath()[0] as Node;
    const handle = pageHandleOf(node);
    sendFrom(window, BRIDGE_EVENTS.id, JSON.stringify([handle?.load, handle?.idOf(node)]));
  };
  const showNode = (event: Event): void => {
    const node = pageHandleOf(document)?.nodeOf(Number((event as CustomEvent).detail));
    if (node?.ownerDocument === document) sendFrom(node, BRIDGE_EVENTS.node);
  };
  const tellProvenance = (event: Event): void =>
    sendFrom(
      window,
      BRIDGE_EVENTS.provenance,
      JSON.stringify(provenanceOf(event.composedPath()[0] as Element)),
    );
  addEventListener(BRIDGE_EVENTS.provenanceOf, tellProvenance, true);
  addEventListener(BRIDGE_EVENTS.idOf, tellId, true);
  addEventListener(BRIDGE_EVENTS.nodeOf, showNode, true);

  return {
    watch(): void {
      activity?.stop();
      activity = watchActivity();
    },
    /** False if this document is not being watched. */
    async quiet(patient: boolean): Promise<boolean> {
      await activity?.quiet(patient);
      return activity !== undefined;
    },
    unwatch(): void {
      activity?.stop();
      activity = undefined;
    },
  };
}
