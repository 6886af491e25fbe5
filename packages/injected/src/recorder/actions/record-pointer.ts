import type { Target } from '@peek/protocol/entries';
import { isField } from '../../privacy';
import type { Context } from '../context';
import { later, now } from '../natives';
import type { Action, ActionLog } from './action-log';
import { ancestry, controlOf, editorOf, isFromPage, isToggle } from './controls';
import { trackHovers } from './hovers';
import { modifiersOf } from './key-effect';
import { PointerPath } from './pointer-path';
import { movesForEver, placeMatters, positionIn, pressedElement } from './pointer-place';

const DRAG_PX = 10;
/** Enough where the element came along, or text was selected. */
const NUDGE_PX = 3;
const LONG_PRESS_MS = 450;
const BUTTON = 'a, button, label, input:is([type=checkbox], [type=radio], [type=submit], [type=button])';
const BUTTONS = [undefined, 'middle', 'right'] as const;
/** A click on these only opens the browser's own picker, and the choice is recorded when it is made. */
const PICKER = 'select, input[type=file], input[type=range], input[type=color]';

/** A target is described as the pointer goes down, since the page may change or remove it before the click. */
interface Press {
  element: Element;
  target: Target;
  hovers: Target[];
  ts: number;
  event: MouseEvent;
  position: NonNullable<Action['position']>;
  placeMatters: boolean;
  moving?: true;
  space?: true;
  heldMs?: number;
  path: PointerPath;
}

/** Records clicks, checks, drags, and the hovers that they needed. */
export function recordPointer(context: Context, log: ActionLog): void {
  const hoversBehind = trackHovers(context);
  let down: Press | undefined;
  let released: Press | undefined;
  let dragged: Press | undefined;
  /** The label whose click the browser is passing on to its control. */
  let viaLabel: Press | undefined;
  let justDragged = false;
  let spaceHeld = false;

  function pressOn(origin: Element, event: MouseEvent): Press {
    const element = pressedElement(origin);
    const hovers = event.isTrusted ? hoversBehind(element).map((hovered) => log.describe(hovered)) : [];
    const target = log.describe(element);
    const place = {
      position: positionIn(element, event),
      placeMatters: event.isTrusted && placeMatters(element, origin),
      moving: movesForEver(element) || undefined,
      space: spaceHeld || undefined,
    };
    return { element, target, hovers, ts: now(), event, ...place, path: new PointerPath(event) };
  }

  function addHovers({ hovers, ts }: Press): void {
    for (const target of hovers) log.add({ type: 'hover', ts, target });
  }

  function click(press: Press, count = 1): void {
    const { element, target, ts, event, moving } = press;
    if (element.matches(`${PICKER}, :disabled`)) return;
    addHovers(press);
    log.add({
      type: 'click',
      ts,
      target,
      position: press.placeMatters ? press.position : undefined,
      button: BUTTONS[event.button],
      modifiers: modifiersOf(event),
      heldMs: press.heldMs,
      triple: count === 3 || undefined,
      touch: (event as PointerEvent).pointerType === 'touch' || undefined,
      moving,
    });
    if (event.button === 0)
      context.tell('click', { element, target, ts, x: event.clientX, y: event.clientY });
  }

  function toggle(box: HTMLInputElement, press: Press): void {
    addHovers(press);
    const { left, top, width, height } = box.getBoundingClientRect();
    const isOnTop = () =>
      (box.getRootNode() as Document).elementFromPoint(left + width / 2, top + height / 2) === box;
    const visible =
      width > 1 && height > 1 && box.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    log.add({
      type: box.checked ? 'check' : 'uncheck',
      ts: press.ts,
      target: visible && isOnTop() ? log.describe(box) : press.target,
      modifiers: modifiersOf(press.event),
      moving: press.moving,
    });
  }

  function drag(press: Press, onto: Element | undefined, end: MouseEvent): void {
    addHovers(press);
    const { ts, target, position, event, moving } = press;
    log.add({
      type: 'drag',
      ts,
      target,
      drop: onto && log.describe(onto),
      position,
      path: press.path.points(),
      button: BUTTONS[event.button],
      modifiers: modifiersOf(end),
      space: press.space,
      touch: (event as PointerEvent).pointerType === 'touch' || undefined,
      moving,
    });
  }

  /** No click follows a press with another button, or on an element that the press removed. */
  function settleRelease(): void {
    const press = released;
    released = undefined;
    if (press) click(press);
  }

  context.listen<PointerEvent>('pointerdown', (event, element) => {
    if (isFromPage(event)) return;
    settleRelease();
    log.settle();
    justDragged = false;
    down = isOnScrollbar(event, element) ? undefined : pressOn(element, event);
  });

  for (const type of ['keydown', 'keyup'])
    context.listen<KeyboardEvent>(type, ({ key }, element) => {
      if (key === ' ') spaceHeld = type === 'keydown' && !editorOf(element);
    });

  context.listen<PointerEvent>('pointermove', (event) => down?.path.add(event));

  context.listen<PointerEvent>('pointerup', (event, element) => {
    const press = down;
    down = undefined;
    if (!press) return;
    press.path.add(event);
    const distance = Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY);
    // A handle that has come along is under the pointer at the same place as before.
    const at = positionIn(press.element, event);
    const cameAlong = Math.hypot(at.x - press.position.x, at.y - press.position.y) < distance / 2;
    const selects = element.ownerDocument.getSelection()?.type === 'Range';
    const slipped = !cameAlong && controlOf(element) === press.element && press.element.matches(BUTTON);
    const isSmall = cameAlong || (selects && editorOf(press.element));
    if (press.path.reach < (isSmall ? NUDGE_PX : DRAG_PX) || slipped) {
      const heldMs = Math.round(event.timeStamp - press.event.timeStamp);
      released = heldMs >= LONG_PRESS_MS ? { ...press, heldMs } : press;
      later(settleRelease, 0);
      return;
    }
    justDragged = true;
    if (press.element.matches(PICKER) && !press.element.matches('[type=range]')) return;
    // A drag that selects text is dropped nowhere.
    if (selects || isField(press.element)) return drag(press, undefined, event);
    const under = element.ownerDocument.elementsFromPoint(event.clientX, event.clientY);
    drag(
      press,
      under.find((candidate) => !ancestry(candidate).includes(press.element)),
      event,
    );
  });

  context.listen<MouseEvent>('click', (event, origin) => {
    if (isFromPage(event) || (justDragged && event.detail > 0)) return;
    const label = viaLabel;
    const passedOn = label && (label.element as HTMLLabelElement).control === origin;
    viaLabel = undefined;
    if (passedOn && !isToggle(origin)) return;
    // Enter and Space are recorded as the keys that they are.
    if (!passedOn && !released && event.isTrusted && event.detail === 0 && !isToggle(origin)) return;
    const press = passedOn ? label : (released ?? pressOn(origin, event));
    released = undefined;
    if (isToggle(origin)) return toggle(origin, press);
    const control = press.element.localName === 'label' ? (press.element as HTMLLabelElement).control : null;
    if (control) viaLabel = press;
    if (!isToggle(control) && !control?.matches('input[type=file]')) click(press, event.detail);
  });

  context.listen<MouseEvent>('dblclick', (event, origin) => {
    const element = controlOf(origin);
    if (isFromPage(event) || isToggle(element) || isToggle((element as HTMLLabelElement).control ?? null))
      return;
    log.add({ type: 'dblclick', target: log.describe(element), modifiers: modifiersOf(event) });
  });
  // The browser's menu swallows the release.
  context.listen<MouseEvent>('contextmenu', () => {
    if (down) click(down);
    down = undefined;
  });

  // The browser's own drag and drop sends these in place of pointer events. A list may reorder with no drop at all.
  context.listen<DragEvent>('dragstart', (event, element) => {
    dragged = down ?? pressOn(element, event);
    log.dragging = true;
    later(() => {
      if (event.defaultPrevented) [down, dragged, log.dragging] = [dragged, undefined, false];
    }, 0);
    down = undefined;
  });
  context.listen<DragEvent>('dragover', (event) => dragged?.path.add(event));
  for (const type of ['drop', 'dragend'])
    context.listen<DragEvent>(type, (event, element) => {
      const press = dragged;
      dragged = undefined;
      later(() => {
        log.dragging = false;
      }, 0);
      if (!press) return;
      if (event.clientX || event.clientY) press.path.add(event);
      drag(press, type === 'drop' ? element : undefined, event);
    });
  context.onFlush(settleRelease);
}

function isOnScrollbar({ offsetX, offsetY }: MouseEvent, element: Element): boolean {
  const { clientWidth, clientHeight, scrollWidth, scrollHeight } = element;
  if (element === element.ownerDocument.documentElement || clientWidth === 0) return false;
  return (
    (offsetX > clientWidth && scrollHeight > clientHeight) ||
    (offsetY > clientHeight && scrollWidth > clientWidth)
  );
}
