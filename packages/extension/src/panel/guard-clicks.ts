const CONTROLS = 'button, .choice';
/** These only withhold, and must work at once for someone who reaches for them. */
const URGENT = '.deny, .stop';
/** Lies over whatever is scrolled under it. */
const STICKY = '.agent-control';
/** Longer than a double click, and than it takes to notice a change and hold a click back. */
const HOLD_MS = 600;
/** Text that gets a little wider moves nothing that matters. */
const SLACK_PX = 4;

interface Look {
  x: number;
  y: number;
  text: string;
  covered: boolean;
}

/**
 * Keeps a click that was meant for one control from landing on another. A control that has just appeared, moved,
 * changed its label or been pressed is deaf to the pointer for a moment. The keyboard follows the focus, and is safe.
 */
export function guardClicks(): void {
  const looks = new WeakMap<Element, Look>();
  const controls = () => document.querySelectorAll(CONTROLS);
  let pointer: PointerEvent | undefined;

  function holdChanged(): void {
    for (const control of controls()) {
      const look = lookOf(control);
      if (isSame(look, looks.get(control))) continue;
      looks.set(control, look);
      if (!control.matches(URGENT) || (pointer && isOver(pointer, control))) hold(control);
    }
  }

  // An observer runs before the next event can, which a frame's callback does not.
  new MutationObserver(holdChanged).observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  // The user's own doing. The panel scrolls only as it renders, and that has been seen by now.
  for (const type of ['scroll', 'resize'])
    addEventListener(type, () => {
      for (const control of controls()) looks.set(control, lookOf(control));
    });
  for (const type of ['pointermove', 'pointerdown'] as const)
    addEventListener(type, (event) => {
      pointer = event;
    });
  document.addEventListener(
    'click',
    (event) => {
      const control = (event.target as Element).closest(CONTROLS);
      if (!control || event.detail === 0) return;
      // The system may be set to take two slow clicks for a double one.
      if (event.detail > 1) {
        event.preventDefault();
        event.stopPropagation();
      } else hold(control);
    },
    { capture: true },
  );
}

function hold(control: Element): void {
  control.animate({ pointerEvents: ['none', 'none'] }, HOLD_MS);
}

function lookOf(control: Element): Look {
  const { x, y } = control.getBoundingClientRect();
  const covered = y < (document.querySelector(STICKY)?.getBoundingClientRect().bottom ?? -Infinity);
  return { x, y, text: control.textContent, covered };
}

function isSame(now: Look, before: Look | undefined): boolean {
  if (now.text !== before?.text || now.covered !== before.covered) return false;
  return Math.hypot(now.x - before.x, now.y - before.y) <= SLACK_PX;
}

function isOver({ x, y }: PointerEvent, control: Element): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return x >= left - SLACK_PX && x <= right + SLACK_PX && y >= top - SLACK_PX && y <= bottom + SLACK_PX;
}
