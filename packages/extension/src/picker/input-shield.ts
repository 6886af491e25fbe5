const SHIELD = Symbol.for('peek.inputShield');
const PRESSES =
  'pointerdown pointerup mousedown mouseup touchstart touchend click dblclick auxclick contextmenu keydown keyup';

interface InputShield {
  /** While it is set, the user's presses go here and not to the page. */
  taker?: (event: Event) => void;
}

/** A document's one shield. The relay makes it, since listeners run in order and its own come before the page's. */
export function inputShield(): InputShield {
  const present: InputShield | undefined = Reflect.get(globalThis, SHIELD);
  if (present) return present;
  const shield: InputShield = {};
  const take = (event: Event): void => {
    if (!shield.taker || !event.isTrusted) return;
    event.stopImmediatePropagation();
    // Focus moves, and a select opens, unless the mouse event is the one that is cancelled.
    if (!/^(pointer|touch)/.test(event.type)) event.preventDefault();
    shield.taker(event);
  };
  for (const type of PRESSES.split(' ')) addEventListener(type, take, true);
  Reflect.set(globalThis, SHIELD, shield);
  return shield;
}
