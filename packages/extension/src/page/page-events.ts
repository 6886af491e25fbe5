/**
 * How the recorder, in the page's world, and the relay, in the extension's, talk: DOM events, which
 * arrive at once, even while the page unloads. The page can hear and forge all of them.
 */
export type PageEvent =
  /** Recorder to relay, with a JSON list of entries or a `Typed`. */
  | 'entries'
  | 'flush'
  /** Begin again, with a new load and a snapshot. */
  | 'restart'
  /** The session has ended, so the next input needs the load and a snapshot ahead of it. */
  | 'expire'
  /** With a time, as text. The entries since then are in a session that needs the load and a snapshot. */
  | 'reattach'
  | 'stop'
  /** With `true` or `false`, as text. */
  | 'mask-typing'
  /** The same. The user's presses go to peek's picker for now, so they are no actions. */
  | 'picking'
  /** A new recorder has taken the page over from one that was stopped. */
  | 'started'
  /** Heard by a recorder that is already running. */
  | 'probe';

// Taken before the page can wrap them.
const { CustomEvent, MutationObserver } = globalThis;
const dispatch = window.dispatchEvent.bind(window);
const addListener = window.addEventListener.bind(window);

/** Returns whether anyone heard it. */
export function emit(name: PageEvent, detail?: string): boolean {
  return !dispatch(new CustomEvent(`peek:${name}`, { detail, cancelable: true }));
}

export function listen(name: PageEvent, handle: (detail: unknown) => void, signal: AbortSignal): void {
  const listener = (event: Event): void => {
    event.preventDefault();
    handle(event instanceof CustomEvent ? event.detail : undefined);
  };
  const add = (): void => addListener(`peek:${name}`, listener, { signal });
  add();
  // document.open() removes the window's listeners along with the document's children.
  const reopened = new MutationObserver(add);
  reopened.observe(document, { childList: true });
  signal.addEventListener('abort', () => reopened.disconnect());
}
