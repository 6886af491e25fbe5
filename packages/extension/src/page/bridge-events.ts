/**
 * How the extension's world asks the page's for rrweb's ids, which only the recorder knows. The page can
 * forge the answers, so they name elements and decide nothing.
 */
export const BRIDGE_EVENTS = {
  /** Sent from a node. Answered with `id`. */
  idOf: 'peek:id-of',
  /** With a JSON pair of the load's key and the node's id. */
  id: 'peek:id',
  /** With an id. Answered with `node`. */
  nodeOf: 'peek:node-of',
  /** Sent from the node. */
  node: 'peek:node',
  /** Sent from an element. Answered with `provenance`. */
  provenanceOf: 'peek:provenance-of',
  /** With JSON. */
  provenance: 'peek:provenance',
};

/** An event that leaves shadow roots, so that a listener on the window finds its node in `composedPath()`. */
export function sendFrom(node: EventTarget, type: string, detail?: string): void {
  node.dispatchEvent(new CustomEvent(type, { detail, composed: true }));
}

/** Listeners run at once, so the answer is there when `ask` returns. */
export function answerTo<Answer>(
  ask: () => void,
  type: string,
  read: (event: Event) => Answer,
): Answer | undefined {
  let answer: Answer | undefined;
  const listener = (event: Event): void => {
    answer = read(event);
  };
  addEventListener(type, listener, true);
  ask();
  removeEventListener(type, listener, true);
  return answer;
}
