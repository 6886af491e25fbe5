import type { Context } from '../context';
import { cancel, later, now } from '../natives';
import { ancestry, controlOf } from './controls';
import { revealerByStyle } from './hover-rules';

/** How soon after the pointer arrives a change must come to count as its effect. Menus wait on purpose. */
const REACTION_MS = 50;
const MENU_REACTION_MS = 600;
const AFTER_SCROLL_MS = 100;
const MENU = '[aria-haspopup], [aria-expanded], [role=menuitem]';
const MAX_RECORDS = 50;

/** Returns a function that gives what had to be hovered, outermost first, for a control to be there. */
export function trackHovers(context: Context): (control: Element) => Element[] {
  let arrival: Element | undefined;
  let timer: number | undefined;
  let position = '';
  let scrolledAt = 0;
  let revealers = new WeakMap<Node, Element>();

  function forgetArrival(): void {
    arrival = undefined;
  }

  context.listen<PointerEvent>('pointerover', (event, element) => {
    // The browser also sends this when content moves under a pointer at rest, amid changes that have other causes.
    const atRest = `${event.clientX},${event.clientY}` === position;
    // What a list draws as it scrolls is no effect of the pointer.
    arrival = event.buttons === 0 && now() - scrolledAt > AFTER_SCROLL_MS ? element : undefined;
    cancel(timer);
    timer = later(forgetArrival, atRest ? 0 : element.closest(MENU) ? MENU_REACTION_MS : REACTION_MS);
  });
  context.listen<PointerEvent>('pointermove', (event) => {
    position = `${event.clientX},${event.clientY}`;
  });
  for (const type of ['pointerdown', 'keydown']) context.listen(type, forgetArrival);
  for (const type of ['wheel', 'scroll'])
    context.listen(type, () => {
      scrolledAt = now();
      forgetArrival();
    });

  context.when('mutations', (records) => {
    if (!arrival || records.length > MAX_RECORDS) return;
    const hovered = controlOf(arrival);
    for (const { type, target, addedNodes } of records)
      for (const node of type === 'attributes' ? [target] : addedNodes)
        if (!revealers.has(node)) revealers.set(node, hovered);
  });

  return (control) => {
    const needed = ancestry(control)
      .map((element) => revealerByStyle(element) ?? revealers.get(element))
      .filter((hovered): hovered is Element => hovered?.isConnected === true && !control.contains(hovered));
    revealers = new WeakMap();
    return [...new Set(needed.reverse())];
  };
}
