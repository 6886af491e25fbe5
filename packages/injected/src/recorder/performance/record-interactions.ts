import type { EntryOf, Target } from '@peek/protocol/entries';
import { SLOW_INTERACTION_MS } from '@peek/protocol/rows';
import { clip } from '@peek/protocol/text';
import { provenanceOf } from '../../component/provenance';
import { describeTarget } from '../../describe-target';
import { controlOf } from '../actions/controls';
import type { Context } from '../context';
import { later, now } from '../natives';
import type { Draft } from '../outbox';
import { recordedUrl } from '../record-navigation';
import { quietly } from '../scope';
import { observe } from './observe';

/** The lowest threshold that the browser takes. */
const MIN_DURATION_MS = 16;
/** Long enough for the key or button to come up. */
const GATHER_MS = 1_000;
/** Less than the time between two clicks of a person. */
const CLICK_SLACK_MS = 100;
const KEPT = 50;

interface Script extends PerformanceEntry {
  sourceURL: string;
  sourceFunctionName: string;
  sourceCharPosition: number;
  invoker: string;
}

/** Records each interaction's duration by phase, and the script that took longest in it. */
export function recordInteractions(context: Context): void {
  const startedAt = performance.now();
  const gathering = new Map<number, PerformanceEventTiming[]>();
  let scripts: Script[] = [];
  /** An entry's own target is null once it is removed, and has its later name if it changed. */
  let clicks: { ts: number; target: Target }[] = [];

  /** The browser tells of a frame after its events, so a flush can send an interaction before its script is known. */
  let sent: { entry: Draft<EntryOf<'interaction'>>; load: string; from: number; to: number }[] = [];

  let described: { element: Element; target: Target } | undefined;

  /** Every keystroke in a field is an interaction, and working out a name is slow. */
  function describe(element: Element): Target {
    if (described?.element !== element) described = { element, target: describeTarget(controlOf(element)) };
    return described.target;
  }

  function report(id: number): void {
    const events = gathering.get(id);
    gathering.delete(id);
    if (!events) return;
    const slowest = events.reduce((a, b) => (b.duration > a.duration ? b : a));
    const { startTime, duration } = slowest;
    const end = startTime + duration;
    const inFrame = events.filter(
      (event) => event.processingStart < end && event.startTime + event.duration > startTime,
    );
    const handledFrom = Math.max(startTime, Math.min(...inFrame.map((event) => event.processingStart), end));
    const handledTo = Math.min(end, Math.max(...inFrame.map((event) => event.processingEnd), handledFrom));
    const ts = Math.round(now() - performance.now() + startTime);
    const type = slowest.name.startsWith('key') ? 'keyboard' : 'pointer';
    const element = events.find((event) => event.target?.nodeType === Node.ELEMENT_NODE)?.target as
      | Element
      | undefined;
    // On a busy page the click is dispatched long after the button went down.
    const lastHandled = Math.max(...events.map((event) => event.processingStart)) - startTime;
    const clicked =
      type === 'pointer'
        ? clicks.findLast((click) => click.ts <= ts + lastHandled + CLICK_SLACK_MS)
        : undefined;
    const current = element && describe(element);
    const entry: Draft<EntryOf<'interaction'>> = {
      kind: 'interaction',
      ts,
      type,
      target: !current || current.node === clicked?.target.node ? clicked?.target : current,
      durationMs: duration,
      inputDelayMs: Math.round(handledFrom - startTime),
      processingMs: Math.round(handledTo - handledFrom),
      presentationMs: Math.round(end - handledTo),
      script: longestScript(scripts, startTime, end),
      ...(element && duration > SLOW_INTERACTION_MS && quietly(() => provenanceOf(element, type))),
    };
    context.outbox.add(entry);
    sent = [...sent.slice(-KEPT), { entry, load: context.outbox.load, from: startTime, to: end }];
  }

  /** The store replaces an interaction that is sent again. */
  function amend(late: Script[]): void {
    for (const { entry, load, from, to } of sent) {
      const script = longestScript(late, from, to);
      if (!script || load !== context.outbox.load || script.durationMs <= (entry.script?.durationMs ?? 0))
        continue;
      entry.script = script;
      context.outbox.add(entry);
    }
  }

  context.when('click', ({ ts, target }) => {
    clicks = [...clicks.slice(-KEPT), { ts, target }];
  });
  observe<PerformanceEntry & { scripts: Script[] }>(context, { type: 'long-animation-frame' }, (frame) => {
    const own = frame.scripts.filter(({ sourceURL }) => sourceURL.startsWith('http'));
    scripts = [...scripts.slice(-KEPT), ...own];
    amend(own);
  });
  observe<PerformanceEventTiming>(context, { type: 'event', durationThreshold: MIN_DURATION_MS }, (event) => {
    const id = event.interactionId;
    // The browser's buffer reaches back to when this page was paused, off, or in an earlier session.
    if (!id || event.startTime < startedAt) return;
    if (!gathering.has(id)) later(() => report(id), GATHER_MS);
    gathering.set(id, [...(gathering.get(id) ?? []), event]);
  });
  context.onFlush(() => [...gathering.keys()].forEach(report));
}

function longestScript(scripts: Script[], from: number, to: number): EntryOf<'interaction'>['script'] {
  const [script] = scripts
    .filter(({ startTime, duration }) => startTime < to && startTime + duration > from)
    .sort((a, b) => b.duration - a.duration);
  return (
    script && {
      url: recordedUrl(script.sourceURL),
      position: script.sourceCharPosition,
      function: clip(script.sourceFunctionName, 200) || undefined,
      invoker: clip(recordedUrl(script.invoker), 200) || undefined,
      durationMs: Math.round(script.duration),
    }
  );
}
