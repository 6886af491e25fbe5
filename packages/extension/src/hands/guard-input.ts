/** Should the worker stop midway, the page must not stay deaf to the user. */
const LIMIT_MS = 5_000;
const OPENING = ['pointerdown', 'keydown'];
const FOLLOWING = [
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
  'auxclick',
  'dblclick',
  'contextmenu',
  'keypress',
  'keyup',
];

/**
 * The page can move things between the last look and the input. If the next press does not begin on
 * `judged`, it is swallowed whole. The result ends the guard, and says whether that happened.
 */
export function guardInput(judged: Element): () => boolean {
  const ended = new AbortController();
  const signal = AbortSignal.any([ended.signal, AbortSignal.timeout(LIMIT_MS)]);
  let missed: boolean | undefined;
  const check = (event: Event): void => {
    if (!event.isTrusted) return;
    // From out here, what a closed shadow root holds shows as its host.
    if (OPENING.includes(event.type)) missed ??= !event.composedPath().includes(outermostClosedHost(judged));
    if (!missed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of [...OPENING, ...FOLLOWING]) addEventListener(type, check, { capture: true, signal });
  return () => {
    ended.abort();
    return missed === true;
  };
}

function outermostClosedHost(element: Element): Element {
  let visible = element;
  for (let root = element.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode())
    if (root.mode === 'closed') visible = root.host;
  return visible;
}
