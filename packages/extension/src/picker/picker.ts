import { queryDeep } from '@peek/injected/composed-tree';
import { describeTarget } from '@peek/injected/describe-target';
import { pageHandleOf } from '@peek/injected/page-handle';
import { CONTROL } from '@peek/injected/recorder/actions/controls';
import { outline } from '../hands/outline';
import { answerTo, BRIDGE_EVENTS, sendFrom } from '../page/bridge-events';
import { emit } from '../page/page-events';
import { inputShield } from './input-shield';
import type { PanelToPicker, PickerToPanel } from './messages';
import { stepFrom } from './step-from';

/** The rest of the picking press, and a double click's second half, must not reach the page either. */
const LINGER_MS = 400;
const LONGEST_PRESS_MS = 5_000;

/** Lets the user point at an element of this document, with no change to its DOM. */
export function runPicker(port: chrome.runtime.Port): void {
  const shield = inputShield();
  const ended = new AbortController();
  const { signal } = ended;
  // A click in a frame of another origin cannot be stopped from here, so such a frame is picked whole.
  const sealed = queryDeep(document, 'iframe').filter(
    (frame) => !(frame as HTMLIFrameElement).contentDocument,
  );
  const seals = sealed.map((frame) =>
    frame.animate({ pointerEvents: ['none', 'none'] }, { fill: 'forwards' }),
  );
  let current: Element | undefined;
  let clearOutline = (): void => {};
  let held = false;
  let lingering: number | undefined;

  const tell = (message: PickerToPanel): void => port.postMessage(message);

  function point(element: Element | undefined): void {
    if (element === current) return;
    current = element;
    clearOutline();
    if (!element) return;
    clearOutline = outline(element);
    tell({ type: 'pointing', target: describeTarget(element) });
  }

  function pointAt(event: PointerEvent): void {
    const { x, y } = event;
    const under = event.composedPath()[0] as Element;
    const frame = sealed.find((each) => {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      return under.contains(each) && x >= left && x < right && y >= top && y < bottom;
    });
    point(frame ?? under.closest(CONTROL) ?? under);
  }

  function pick(): void {
    if (!current) return;
    // An element that has just appeared has no id until the recorder has caught up.
    emit('flush');
    const load = pageHandleOf(current)?.load || undefined;
    const picked = current;
    const provenance = answerTo(
      () => sendFrom(picked, BRIDGE_EVENTS.provenanceOf),
      BRIDGE_EVENTS.provenance,
      (event) => String((event as CustomEvent).detail),
    );
    tell({ type: 'picked', picked: { ts: Date.now(), load, target: describeTarget(picked), provenance } });
  }

  function press(key: string): void {
    if (key === 'Enter') pick();
    else if (key === 'Escape') tell({ type: 'cancelled' });
    else if (/^Arrow(Up|Down|Left)$/.test(key)) {
      point(stepFrom(current, key));
      current?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    }
  }

  function lowerShield(): void {
    clearTimeout(lingering);
    lingering = setTimeout(
      () => {
        if (shield.taker !== take) return;
        shield.taker = undefined;
        emit('picking', 'false');
      },
      held ? LONGEST_PRESS_MS : LINGER_MS,
    );
  }

  function take(event: Event): void {
    if (event.type === 'pointerup' && held) {
      held = false;
      if (signal.aborted) lowerShield();
    }
    if (signal.aborted) return;
    if (event.type === 'keydown') press((event as KeyboardEvent).key);
    if (event.type === 'pointerdown') {
      held = true;
      pointAt(event as PointerEvent);
      pick();
    }
  }

  function end(): void {
    ended.abort();
    clearOutline();
    for (const seal of seals) seal.cancel();
    lowerShield();
  }

  shield.taker = take;
  // The recorder can have listened before the shield did.
  emit('picking', 'true');
  addEventListener('pointermove', pointAt, { capture: true, signal });
  if (window !== top)
    document.documentElement.addEventListener('pointerleave', () => point(undefined), { signal });
  // Chrome closes the port of a page that enters the page cache, without telling the page.
  addEventListener('pagehide', end, { signal });
  port.onDisconnect.addListener(end);
  port.onMessage.addListener(({ key }: PanelToPicker) => window === top && press(key));
  if (window === top) tell({ type: 'ready' });
}
