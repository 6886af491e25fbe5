import type { TabStop } from '@peek/protocol/probes';
import { clip, plural } from '@peek/protocol/text';
import { defineCheck, type Fault } from '../check';

const MAX_LISTED_STOPS = 40;

export const keyboard = defineCheck({
  id: 'keyboard',
  category: 'accessibility',
  finds:
    'By pressing Tab round the page: a trap that Escape does not open, focus that changes no pixel, a step back against the reading order, a control that only a mouse reaches, and the order itself (`info`). Not a dialog that keeps the focus.',
  fix: 'Check that evidence.order is the order in which the page is read.',
  source: 'WCAG 2.2, 2.4.3 Focus Order',
  needs: ['tabbing'],
  onRequest: true,
  judge({ tabbing: { stops, trap, unreachable, gaps } }, { skip }) {
    for (const gap of gaps) skip(gap);
    return [
      ...(trap ? [trapped(trap)] : []),
      ...stops.filter(({ showsFocus }) => showsFocus === false).map(unmarked),
      ...stops.flatMap((stop, at) => stepBack(stops[at - 1], stop)),
      ...unreachable.map(
        (element): Fault => ({
          severity: 'error',
          message: 'The control takes clicks, but Tab cannot reach it.',
          element,
          fix: 'Use a <button> or <a href>, or add tabindex="0" and handle Enter and Space.',
          source: 'WCAG 2.2, 2.1.1 Keyboard',
        }),
      ),
      {
        severity: 'info',
        message: `Tab reaches ${plural(stops.length, 'stop')}.`,
        evidence: { order: namesOf(stops) },
      },
    ];
  },
});

function namesOf(stops: TabStop[]): string[] {
  return stops.slice(0, MAX_LISTED_STOPS).map(({ name }) => clip(name, 40));
}

function trapped(round: TabStop[]): Fault {
  return {
    severity: 'error',
    message: `The focus is trapped: Tab cannot leave ${round.length === 1 ? 'this element' : `these ${round.length} elements`}, even after Escape.`,
    element: round[0]?.element,
    evidence: { trap: namesOf(round) },
    fix: 'Let Tab move on. If this is a modal dialog, give it role="dialog" and close it on Escape.',
    source: 'WCAG 2.2, 2.1.2 No Keyboard Trap',
  };
}

function unmarked({ element, takesText }: TabStop): Fault {
  return {
    severity: takesText ? 'info' : 'error',
    message: takesText
      ? "Only the caret makes the field's focus visible."
      : 'The focus is not visible: no pixel changes when the element takes it.',
    element,
    fix: 'Give it an outline under :focus-visible. If it is out of sight, take it out of the tab order.',
    source: 'WCAG 2.2, 2.4.7 Focus Visible',
  };
}

/** Going up to the next column is reading order. Without a tabindex, going back may be the layout's own logic. */
function stepBack(from: TabStop | undefined, to: TabStop): Fault[] {
  if (!from?.rect || !to.rect || from.element.frame !== to.element.frame) return [];
  const [was, is] = [from.rect, to.rect];
  const goesUp = is.bottom <= was.top && is.left < was.right;
  const goesLeft =
    is.right <= was.left &&
    is.top < was.bottom &&
    is.bottom > was.top &&
    is.bottom - is.top < 2 * (was.bottom - was.top);
  if (!goesUp && !goesLeft) return [];
  const forced = from.tabIndex > 0 || to.tabIndex > 0;
  return [
    {
      severity: forced ? 'warning' : 'info',
      message: 'The tab order goes back to this element, against the reading order.',
      element: to.element,
      related: { after: from.element },
      fix: forced ? 'Remove the positive tabindex.' : 'Order the markup as it is shown.',
    },
  ];
}
