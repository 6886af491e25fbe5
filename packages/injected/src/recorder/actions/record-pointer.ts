import type { Target } from '@peek/protocol/entries';
import type { Context } from '../context';
import { later, now } from '../natives';
import type { ActionLog } from './action-log';
import { ancestry, controlOf, editorOf, isFromPage, isToggle } from './controls';
import { trackHovers } from './hovers';
import { modifiersOf } from './record-keys';

const DRAG_PX = 10;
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

  function pressOn(origin: Element, event: MouseEvent): Press {
    const element = controlOf(origin);
    const hovers = event.isTrusted ? hoversBehind(element).map((hovered) => log.describe(hovered)) : [];
    return { element, target: log.describe(element), hovers, ts: now(), event };
  }

  function addHovers({ hovers, ts }: Press): void {
    for (const target of hovers) log.add({ type: 'hover', ts, target });
  }

  function click(press: Press): void {
    const { element, target, ts, event } = press;
    if (element.matches(`${PICKER}, :disabled`)) return;
    addHovers(press);
    log.add({ type: 'click', ts, target, button: BUTTONS[event.button], modifiers: modifiersOf(event) });
    if (event.button === 0)
      context.tell('click', { element, target, ts, x: event.clientX, y: event.clientY });
  }

  function toggle(box: HTMLInputElement, press: Press): void {
    addHovers(press);
    const { width, height } = box.getBoundingClientRect();
    const visible =
      width > 1 && height > 1 && box.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    log.add({
      type: box.checked ? 'check' : 'uncheck',
      ts: press.ts,
      target: visible ? log.describe(box) : press.target,
    });
  }

  function drag(press: Press, onto: Element | undefined): void {
    addHovers(press);
    log.add({ type: 'drag', ts: press.ts, target: press.target, drop: onto && log.describe(onto) });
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

  context.listen<PointerEvent>('pointerup', (event, element) => {
    const press = down;
    down = undefined;
    if (!press) return;
    const distance = Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY);
    const slipped = controlOf(element) === press.element && press.element.matches('a, button, label, input');
    if (distance < DRAG_PX || slipped) {
      released = press;
      later(settleRelease, 0);
      return;
    }
    justDragged = true;
    const selects = editorOf(press.element) || element.ownerDocument.getSelection()?.type === 'Range';
    if (selects || press.element.matches(PICKER)) return;
    const under = element.ownerDocument.elementsFromPoint(event.clientX, event.clientY);
    drag(
      press,
      under.find((candidate) => !ancestry(candidate).includes(press.element)),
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
    if (!isToggle(control) && !control?.matches('input[type=file]')) click(press);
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

  context.listen<DragEvent>('dragstart', (event, element) => {
    dragged = { ...(down ?? pressOn(element, event)), target: log.describe(element) };
    down = undefined;
  });
  context.listen<DragEvent>('drop', (_, element) => {
    if (dragged) drag(dragged, element);
    dragged = undefined;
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
