import { isField } from '../../privacy';
import type { Action } from './action-log';
import { ancestry, CONTROL, controlOf, editorOf } from './controls';

/** No control is this tall, so it is an area. */
const AREA_PX = 60;
const ICON_PX = 40;
const WIDE_PX = 200;
const SURFACE_PX = 150;
const MAX_SURFACE_DEPTH = 8;
const SHIFTS = /transform|translate|scale|rotate|top|left|right|bottom|width|height|margin|padding|size/i;
const NATIVE_CONTROL = 'a[href], button, input, select, textarea, label, summary';

/** What a press was on. A tree's item or a draggable card has a control's role, but holds parts that each do their own thing. */
export function pressedElement(origin: Element): Element {
  const control = controlOf(origin);
  const isContainer =
    control.matches(CONTROL) &&
    !control.matches(NATIVE_CONTROL) &&
    control.getBoundingClientRect().height > AREA_PX;
  return isContainer ? (origin.closest('svg') ?? origin) : control;
}

export function positionIn(
  element: Element,
  { clientX, clientY }: MouseEvent,
): NonNullable<Action['position']> {
  const { left, top } = element.getBoundingClientRect();
  return {
    x: Math.round(clientX - left - element.clientLeft),
    y: Math.round(clientY - top - element.clientTop),
  };
}

/** Whether a click in the element's middle could do something else: it is a drawing, a track, a text or an area, or holds another target there. */
export function placeMatters(element: Element, origin: Element): boolean {
  if (element.matches('canvas, [role=slider]')) return true;
  if (editorOf(element)) return !isField(element) || element.value !== '';
  if (element.matches('a[href], input, select, label')) return false;
  const { left, top, width, height } = element.getBoundingClientRect();
  const middle = () =>
    (element.getRootNode() as Document).elementFromPoint(left + width / 2, top + height / 2);
  if (element.matches(CONTROL))
    return width > WIDE_PX && element.childElementCount > 0 && middle() !== origin;
  if (height > AREA_PX || (width > ICON_PX && !element.textContent?.trim())) return true;
  return middle() !== element && !element.matches('svg');
}

/** Whether it, or something around it, is in an animation that never ends and may shift it. */
export function movesForEver(element: Element): boolean {
  return ancestry(element).some((at) =>
    at.getAnimations().some(({ effect, playState }) => {
      if (playState !== 'running' || effect?.getTiming().iterations !== Infinity) return false;
      return (effect as KeyframeEffect)
        .getKeyframes()
        .some((frame) => SHIFTS.test(Object.keys(frame).join()));
    }),
  );
}

/** The map or the board that an element lies on, which stays in place while its content is zoomed or panned. */
export function surfaceOf(element: Element): Element {
  const clips = (at: Element) =>
    !at.matches('body, html') &&
    at.clientHeight > SURFACE_PX &&
    /hidden|clip/.test(getComputedStyle(at).overflow);
  if (element.localName === 'canvas') return element;
  return ancestry(element).slice(0, MAX_SURFACE_DEPTH).find(clips) ?? element;
}
