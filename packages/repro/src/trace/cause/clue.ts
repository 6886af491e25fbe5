import type { StoredScript } from '@peek/analysis/source/stored-script';
import type { Call, Event } from './event-log';

/** A sentence about a run. An event in it stands for its value, which is masked when it is put into words. */
export type Reason = (string | Event)[];

/** One thing that points at one place in the code. */
export interface Clue {
  script: StoredScript;
  offset: number;
  score: number;
  why: Reason;
  event?: Event;
  /** The call whose arguments and locals are shown. */
  call?: Call;
  /** Only an equal value links it to the symptom. */
  byValue?: boolean;
}

export function clueAt(event: Event, score: number, why: Reason, byValue?: boolean): Clue {
  return {
    script: event.site.script,
    offset: event.site.start,
    score,
    why,
    event,
    call: event.call,
    byValue,
  };
}

/** Writes a reason as a template literal. */
export function reason(texts: TemplateStringsArray, ...values: (string | Event | Reason)[]): Reason {
  return texts.flatMap((text, at) => [text, values[at] ?? []].flat());
}
