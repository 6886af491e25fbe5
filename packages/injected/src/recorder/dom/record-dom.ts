import {
  EventType,
  type eventWithTime,
  IncrementalSource,
  type incrementalData,
  MouseInteractions,
  PointerTypes,
} from '@rrweb/types';
import { record } from 'rrweb';
import { setPageHandle } from '../../page-handle';
import { isPrivate } from '../../privacy';
import type { Context } from '../context';
import { later, now, whenIdle } from '../natives';
import { quietly } from '../scope';
import { EventWriter } from './event-writer';
import { RunawayGuard } from './runaway-guard';
import { watchFields } from './watch-fields';
import { watchSheetTexts } from './watch-sheet-texts';

const IDLE_WAIT_MS = 5_000;
const TOO_FAST = 'the page changed faster than it can be recorded';
const FAILED = 'the page could not be serialised';
const UNSEEN = 'the page had changed by the time that this session got its first snapshot';
/** These leave the page as it is. */
const POINTING = [
  IncrementalSource.MouseMove,
  IncrementalSource.MouseInteraction,
  IncrementalSource.TouchMove,
  IncrementalSource.Drag,
  IncrementalSource.Selection,
];

interface DomRecorder {
  start(): void;
  snapshotAgain(): void;
}

/** Runs rrweb, and decides when it takes a snapshot and when it must stand back. */
export function recordDom(context: Context, onRoot: (root: Document | ShadowRoot) => void): DomRecorder {
  const { outbox, scope } = context;
  const { mirror } = record;
  const writer = new EventWriter(context);
  // What failed once would fail again, so after a failure only a reader or an action brings on another try.
  const guard = new RunawayGuard(() => gap?.reason === TOO_FAST && snapshot());
  const lostSheetTexts = watchSheetTexts(context);
  const deferred: (() => void)[] = [];
  let started = false;
  let snapshotDue = false;
  let gap: { from: number; reason: string } | undefined;
  let changedAt = 0;
  /** The date of the snapshot under way, where that is not now. */
  let backdatedTo: number | undefined;

  function emit(event: eventWithTime): void {
    if (gap || scope.ended) return;
    if (backdatedTo !== undefined) event.timestamp = backdatedTo;
    else if (event.type !== EventType.IncrementalSnapshot || !POINTING.includes(event.data.source))
      changedAt = event.timestamp;
    try {
      writer.write(event);
      if (
        event.type === EventType.IncrementalSnapshot &&
        event.data.source === IncrementalSource.AdoptedStyleSheet
      )
        for (const text of lostSheetTexts(event.data, mirror.getNode(event.data.id)))
          writer.write({ ...event, data: { source: IncrementalSource.StyleSheetRule, ...text } });
    } catch {
      openGap(FAILED);
    }
    if (snapshotDue || !writer.changesOutweighSnapshot) return;
    snapshotDue = true;
    whenIdle(() => snapshotDue && !gap && snapshot(), { timeout: IDLE_WAIT_MS });
  }

  function emitChange(data: incrementalData): void {
    emit({ type: EventType.IncrementalSnapshot, data, timestamp: now() });
  }

  // rrweb's own `errorHandler` is no use here: it also swallows what a page's invalid `insertRule` should throw.
  function onMutations(records: MutationRecord[], process: () => void): void {
    context.tell('mutations', records);
    if (!guard.admits(records)) openGap(TOO_FAST);
    try {
      if (!gap) process();
    } catch {
      openGap(FAILED);
    }
  }

  function defer(work: () => void): void {
    if (deferred.push(work) === 1) later(runDeferred, 0);
  }

  function runDeferred(): void {
    while (deferred.length > 0) for (const work of deferred.splice(0)) quietly(work);
  }

  function openGap(reason: string): void {
    gap ??= { from: now(), reason };
  }

  function reportGap(): void {
    if (!gap) return;
    outbox.add({ kind: 'gap', ts: gap.from, to: now(), missing: 'dom', reason: gap.reason });
    gap.from = now();
  }

  function snapshot(): void {
    if (scope.ended) return;
    record.drain();
    // rrweb did not see what was removed during a gap, and would hold on to it.
    if (gap) for (const id of mirror.getIds()) forgetIfRemoved(mirror.getNode(id));
    reportGap();
    gap = undefined;
    snapshotDue = false;
    try {
      if (started) record.takeFullSnapshot();
      else begin();
      runDeferred();
      writer.completeSnapshot();
      noteFocus();
      snapshotDue = false;
    } catch {
      openGap(FAILED);
    }
  }

  /** A snapshot does not hold the focus. A pointer type on it says that it shows no ring. */
  function noteFocus(): void {
    let focused = document.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    const id = focused && focused !== document.body ? idOf(focused) : undefined;
    if (id === undefined) return;
    const ring = focused?.matches(':focus-visible') ? {} : { pointerType: PointerTypes.Mouse };
    emitChange({ source: IncrementalSource.MouseInteraction, type: MouseInteractions.Focus, id, ...ring });
  }

  function begin(): void {
    const stop = record({
      emit,
      embedder: { onMutations, defer, onRoot },
      // Linked sheets are stored as the files that they are; their text through CSSOM is lossy and slow to get.
      inlineStylesheet: false,
      // Values and text are masked afterwards, by rules that need to see them.
      maskInputOptions: {},
      maskTextClass: '',
    });
    if (!stop) throw new Error(FAILED);
    started = true;
    scope.onEnd(stop);
  }

  function forgetIfRemoved(node: Node | null): void {
    if (node && !node.isConnected) mirror.removeNodeFromMap(node);
  }

  function idOf(node: Node): number | undefined {
    const id = mirror.getId(node);
    return mirror.has(id) ? id : undefined;
  }

  function catchUp(): void {
    if (started) record.drain();
    runDeferred();
  }

  watchFields(context, (control, state) => {
    catchUp();
    const id = idOf(control);
    if (id !== undefined) emitChange({ source: IncrementalSource.Input, id, ...state });
    // An input event holds one value, so the options of a multiple select say for themselves which are chosen.
    if ('options' in control && control.multiple && !isPrivate(control)) {
      const attributes = [...control.options].flatMap((option) => {
        const id = idOf(option);
        return id === undefined ? [] : { id, attributes: { selected: option.selected ? '' : null } };
      });
      emitChange({ source: IncrementalSource.Mutation, attributes, adds: [], removes: [], texts: [] });
    }
    context.tell('changed');
  });
  context.listen('beforetoggle', (_, element) => {
    context.tell('changed');
    if (!element.hasAttribute('popover')) return;
    defer(() => {
      const id = idOf(element);
      if (id === undefined) return;
      const attributes = [
        { id, attributes: { rr_open_mode: element.matches(':popover-open') ? 'popover' : null } },
      ];
      emitChange({ source: IncrementalSource.Mutation, attributes, adds: [], removes: [], texts: [] });
    });
  });
  context.when('needDom', () => {
    catchUp();
    if (gap || !started) snapshot();
  });
  context.when('restore', snapshot);
  // The page has been as it is since its last change, so a snapshot of it holds from then on.
  context.when('reattach', ({ ts, actedAt }) => {
    catchUp();
    if (!started) return;
    const since = Math.max(ts, gap ? now() : Math.min(changedAt, now()));
    if (since > ts && since >= actedAt)
      outbox.add({ kind: 'gap', ts, to: since, missing: 'dom', reason: UNSEEN });
    backdatedTo = since;
    snapshot();
    backdatedTo = undefined;
  });
  context.onFlush(() => {
    catchUp();
    reportGap();
  });

  return {
    start() {
      setPageHandle(window, {
        get load() {
          return outbox.load;
        },
        idOf,
        nodeOf: (id) => mirror.getNode(id) ?? undefined,
      });
      scope.onEnd(() => setPageHandle(window, undefined));
      if (document.readyState === 'loading')
        scope.on(window, 'DOMContentLoaded', () => context.tell('needDom'));
      else snapshot();
    },
    snapshotAgain() {
      if (started) snapshot();
    },
  };
}
