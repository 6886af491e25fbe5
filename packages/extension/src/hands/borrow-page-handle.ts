import { setPageHandle } from '@peek/injected/page-handle';
import { answerTo, BRIDGE_EVENTS, sendFrom } from '../page/bridge-events';

/** Gives the extension's world a page handle that asks the recorder, so that refs work here too. */
export function borrowPageHandle(): void {
  setPageHandle(window, {
    get load() {
      return identityOf(document).load ?? '';
    },
    idOf: (node) => identityOf(node).id,
    nodeOf: (id) =>
      answerTo(
        () => sendFrom(window, BRIDGE_EVENTS.nodeOf, String(id)),
        BRIDGE_EVENTS.node,
        (event) => event.composedPath()[0] as Node,
      ),
  });
}

function identityOf(node: Node): { load?: string; id?: number } {
  const [load, id]: unknown[] =
    answerTo(
      () => sendFrom(node, BRIDGE_EVENTS.idOf),
      BRIDGE_EVENTS.id,
      (event) => Array.from(JSON.parse((event as CustomEvent).detail)),
    ) ?? [];
  return { load: typeof load === 'string' ? load : undefined, id: typeof id === 'number' ? id : undefined };
}
