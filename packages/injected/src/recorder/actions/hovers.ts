import type { Context } from '../context';
import { now } from '../natives';
import { ancestry, controlOf } from './controls';
import { revealerByStyle } from './hover-rules';

/** How soon after the pointer arrives a change must come to count as its effect. Menus wait on purpose. */
const REACTION_MS = 50;
const MENU_REACTION_MS = 600;
const MENU = '[aria-haspopup], [aria-expanded], [role=menuitem]';
const MAX_RECORDS = 50;

/** Returns a function that gives what had to be hovered, outermost first, for a control to be there. */
export function trackHovers(context: Context): (control: Element) => Element[] {
  let arrival: { element: Element; ts: number } | undefined;
  let position = '';
  let revealers = new WeakMap<Node, Element>();

  context.listen<PointerEvent>('pointerover', (event, element) => {
    // The browser also sends this when content moves under a pointer at rest.
    if (`${event.clientX},${event.clientY}` !== position && event.buttons === 0)
      arrival = { element, ts: now() };
  });
  context.listen<PointerEvent>('pointermove', (event) => {
    position = `${event.clientX},${event.clientY}`;
  });
  for (const type of ['pointerdown', 'keydown'])
    context.listen(type, () => {
      arrival = undefined;
    });

  context.when('mutations', (records) => {
    if (!arrival || records.length > MAX_RECORDS) return;
    const elapsed = now() - arrival.ts;
    if (elapsed > MENU_REACTION_MS || (elapsed > REACTION_MS && !arrival.element.closest(MENU))) return;
    const hovered = controlOf(arrival.element);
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
