import type { TracedElement } from '@peek/injected/trace/describe-element';
import type { Row } from '@peek/protocol/rows';
import type { ServedCode } from '../served-code';
import type { Clue } from './clue';
import { Dependences } from './dependences';
import type { EventLog } from './event-log';
import { cluesOfShown, findingsOfComponent, seedsOfAbsent, seedsOfElement, seedsOfText } from './of-element';
import { caughtErrors, findingsOfError, seedsOfRequest, thrownBehind } from './of-error';
import { type Findings, findingsOfStep, handlingOf } from './of-step';
import { cluesOf, type Reached, sliceFrom } from './slice';

/** How much the last step counts beside an element that shows something wrong. */
const BESIDE_ELEMENT = 0.6;
const BESIDE_ERROR = 0.4;
/** What the last step newly ran is likelier than what has been running all along. */
const NEWLY_RUN = 1.15;
const MAX_CAUGHT = 3;

export interface Symptom {
  /** The error or the failed request, as the probed run recorded it. */
  failure?: Row<'console' | 'request'>;
  /** The element that shows something wrong. */
  element?: TracedElement;
  /** The file that renders it. */
  component?: string;
  /** The words of an element that should be there and is not. */
  absent?: string[];
  /** The last step should have had an effect that it did not have. */
  noEffect: boolean;
  /** The index of the first event of each step, up to the one that the symptom followed. */
  stepStarts: number[];
}

/** All that points at a cause of the symptom, and the slice that it was read from. */
export function findClues(
  symptom: Symptom,
  code: ServedCode,
  log: EventLog,
): { clues: Clue[]; slice: Reached[] } {
  const { failure, element, component, absent, noEffect, stepStarts } = symptom;
  const dependences = new Dependences(log);
  const clues: Clue[] = [];
  const slice: Reached[] = [];
  const follow = (what: string, { clues: own = [], seeds }: Partial<Findings> & Pick<Findings, 'seeds'>) => {
    const reached = sliceFrom(seeds, dependences);
    clues.push(...own, ...cluesOf(reached, dependences, what));
    for (const each of reached) slice.push(each);
    return reached;
  };

  // A last step that ran no handler, such as a scroll, says nothing. A dead click is that very finding.
  const tried = noEffect ? stepStarts.slice(-1) : stepStarts.slice(-3).reverse();
  const start = tried.find((index) => handlingOf(log, index).length > 0) ?? stepStarts.at(-1) ?? 0;
  if (failure?.kind === 'console') {
    follow('The error', findingsOfError(thrownBehind(failure, log, start), code, log, dependences, 1));
    if (clues.length === 0) follow('The message', { seeds: seedsOfText(failure.message, log) });
  } else if (failure) follow('The failed request', { seeds: seedsOfRequest(failure, log) });
  if (element) {
    const reached = follow('What the element shows', { seeds: seedsOfElement(element, log, dependences) });
    clues.push(...cluesOfShown(element.texts, reached));
    if (component)
      follow('What the element shows', findingsOfComponent(component, element.texts.length === 0, log));
  }
  if (absent) follow('The missing element', { seeds: seedsOfAbsent(absent, code.sites, log, dependences) });

  const weight = noEffect || clues.length === 0 ? 1 : failure ? BESIDE_ERROR : BESIDE_ELEMENT;
  follow('What the last step did', findingsOfStep(log, start, dependences, weight));
  for (const thrown of failure ? [] : caughtErrors(log, start).slice(-MAX_CAUGHT))
    follow('An error that the app caught', findingsOfError(thrown, code, log, dependences, weight));

  const ranBefore = new Set(log.events.slice(0, start).map(({ site }) => site));
  for (const clue of clues)
    if (start > 0 && clue.event && !ranBefore.has(clue.event.site)) clue.score *= NEWLY_RUN;
  return { clues, slice: slice.sort((a, b) => b.bearing - a.bearing) };
}
