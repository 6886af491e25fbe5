import { type ElementSource, elementSource } from '@peek/analysis/source/element-source';
import { framePhrase } from '@peek/analysis/source/sources';
import type { HeadlessSession } from '@peek/headless/session/session';
import type { TracedElement } from '@peek/injected/trace/describe-element';
import { type Json, MAX_EVENTS_PER_SITE, type ProbeLog } from '@peek/protocol/probe-log';
import { redactCode } from '@peek/protocol/redact/script';
import { clip, collapseSpace, plural } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import type { Outcome } from '../loop';
import { findProblems } from '../run/find-problems';
import { givenSecretsOf } from '../run/without-secrets';
import { EventLog } from './cause/event-log';
import { findClues } from './cause/find-clues';
import { rank } from './cause/rank';
import { jsonOf } from './cause/values';
import { type Origin, originsOf } from './origins';
import type { ProbedRun } from './probed-run';
import { codeOf } from './probes/site';
import { type ServedCode, sourceFrame } from './served-code';
import { slowLines } from './slow-lines';
import { objectsOf, type Suspect, suspectOf } from './suspects';
import { targetOf } from './target';
import { ValueMasker } from './value-masker';
import type { Coverage, Logged } from './watched-lines';

/** How many characters each value of a suspect may take, from the first suspect on. */
const ROOM = [140, 100, 60, 40, 40];
const MAX_NAMED = 3;

export interface Trace {
  suspects: Suspect[];
  element?: ElementSource & { props?: Json; state?: Json };
  origins: (Origin & { value: Json })[];
  logs: (Omit<Logged, 'hits'> & { hits: { step: number; value?: Json; error?: string }[] })[];
  coverage: Coverage[];
  /** What the probes did not see. */
  limits: string[];
}

/** Reads what the probes saw in a run that has ended, while its page is still open. */
export async function readTrace(
  run: ProbedRun,
  session: HeadlessSession,
  original: Recording,
  { job, report, verdict }: Outcome,
  selector: string | undefined,
): Promise<Trace> {
  const { plan } = job;
  const { code, lines } = run;
  const profile = await run.profile();
  const { logs, answered } = await run.logs();
  const log = new EventLog(logs, code.sites);
  const recording = await session.flush();
  const target = targetOf(session.page, plan, report, selector);
  const element = target.locator && (await run.describe(target.locator));
  const privateTexts = logs.flatMap((each) => each.privateTexts);
  const masker = new ValueMasker(session.recorder.store.concealer, givenSecretsOf(job), privateTexts, log);

  const source = element && sourceOf(element, code, masker);
  const { renderedAt } = source?.element ?? {};
  // A marked element may say something else only by a random id, and what it says comes from the same code.
  const isMarked = !report.stopped && element && plan.expectations.some(({ kind }) => kind === 'change');
  const isShown = verdict === 'reproduced' || isMarked;
  const symptom = {
    failure: findProblems(recording, original, plan).bug,
    element: target.showsIt ? element : undefined,
    component: target.showsIt ? renderedAt?.file : undefined,
    absent: element ? undefined : target.words,
    noEffect: target.noEffect,
    stepStarts: report.times.slice(0, plan.failingStep + 1).map((_ts, step) => log.starts[step] ?? 0),
  };
  // A run that did not show the symptom has no cause to show.
  const { clues, slice } = isShown && !profile ? findClues(symptom, code, log) : { clues: [], slice: [] };
  const ranked = rank(isShown && profile ? slowLines(profile, code) : clues);
  const objects = await run.snapshots(ranked.flatMap(objectsOf));
  const suspects = ranked.map((each, at) => suspectOf(each, objects, masker, ROOM[at] ?? 0));
  const isNamed = suspects.some(({ file }) => file === renderedAt?.file);
  if (isShown && !isNamed && !profile && !symptom.failure && renderedAt?.line) {
    const why = `It renders the element${target.noEffect && suspects.length === 0 ? ", and none of the app's handlers ran" : ''}.`;
    suspects.splice(ROOM.length - 1);
    suspects.push({
      file: renderedAt.file,
      line: renderedAt.line,
      function: renderedAt.function,
      why,
      code: source?.lines,
    });
  }

  return {
    suspects,
    element: source?.element,
    origins: originsOf(slice, plan, recording).map(({ event, ...origin }) => ({
      ...origin,
      value: masker.value(event.site.reads, jsonOf(event.value)),
    })),
    logs: lines.logs(logs).map((logged) => ({
      ...logged,
      hits: logged.hits.map(({ step, value, error }) => ({
        step: step + 1,
        value:
          value === undefined
            ? undefined
            : masker.value(/\w+(?=\W*$)/.exec(logged.expression)?.[0], value, 600),
        error: error && clip(masker.text(error), 200),
      })),
    })),
    coverage: lines.coverage(logs.filter(({ marks }) => marks.at(-1)?.[1] === report.times.length - 1)),
    limits: limitsOf(code, logs, answered, suspects),
  };
}

function sourceOf({ provenance, data }: TracedElement, code: ServedCode, masker: ValueMasker) {
  const { element, lines, index } = elementSource(provenance, code);
  const site = element?.handler?.code && code.siteOf(element.handler.code);
  if (element?.handler && site)
    element.handler.code = clip(masker.code(redactCode(collapseSpace(codeOf(site).slice(0, 1_000)))), 200);
  const { props, state } = data[Math.max(0, index)] ?? {};
  const shown = (value: Json | undefined) =>
    value === undefined ? undefined : masker.value(undefined, value, 450);
  return {
    element: element && { ...element, props: shown(props), state: shown(state) },
    lines: lines && masker.code(lines),
  };
}

function limitsOf(code: ServedCode, logs: ProbeLog[], answered: boolean, suspects: Suspect[]): string[] {
  const cut = [...new Set(logs.flatMap((log) => log.cut))].flatMap((id) => code.sites[id] ?? []);
  const hot = [
    ...new Set(
      cut.slice(0, 50).flatMap((site) => {
        const fn = site.kind === 'function' ? site : (site.fn ?? site);
        const place = fn.script.placeAt(fn.start);
        return place ? framePhrase(sourceFrame(place)) : [];
      }),
    ),
  ];
  const lacks = [
    ...code.lacks,
    ...[...code.unmapped].filter(([path]) => suspects.some(({ file }) => file === path)),
  ].map(([path, why]) => `${clip(path, 100)}: ${why}`);
  return [
    !answered && 'The page did not answer, so its notes are lost.',
    code.scripts.length + lacks.length === 0 && "The page loaded no script that is the app's own.",
    lacks.length > 0 &&
      `${plural(lacks.length, 'script')} could not be traced to source lines. Build with source maps. ${lacks.slice(0, MAX_NAMED).join('; ')}.`,
    hot.length > 0 &&
      `Hot code was cut after ${MAX_EVENTS_PER_SITE} runs in a step: ${hot.slice(0, MAX_NAMED).join(', ')}.`,
    logs.some(({ dropped }) => dropped > 0) && 'The log grew too long, and its oldest part was cut.',
  ].filter((limit) => typeof limit === 'string');
}
