import { roleOf } from '@peek/analysis/dom/accessible';
import { DomReader, knownDom, nodeOf } from '@peek/analysis/dom/dom-at';
import type { DomNode } from '@peek/analysis/dom/dom-node';
import { elementPhrase, nameElement } from '@peek/analysis/name-element';
import type { Target } from '@peek/protocol/entries';
import { MASK } from '@peek/protocol/redact/mask';
import type { Row } from '@peek/protocol/rows';
import type { Viewport } from '@peek/protocol/viewport';
import type { Recording } from '@peek/store/recording';
import { isDeletion } from '../guard/is-deletion';
import { type LocateOptions, locateNode, locateUnseen } from '../locators/locate-node';
import type { Locator } from '../locators/locator';
import { PageIndex } from '../locators/page-index';
import { type Aftermath, AftermathReader } from '../plan/aftermath';
import { placePattern } from '../plan/patterns';
import { actionCalls } from './action-call';
import { caveatOf } from './caveat-of';
import { destructiveTermOf } from './destructive-step';
import type { Move } from './moves';
import { SecretNames } from './secret-names';
import type { ActionCall, Step } from './step';

/** rrweb stamps a change when it is observed, which can be just after the action that it came before. */
const DOM_OFFSETS_MS = [-1, 0, 20];

/** Most lulls of a page load are over by its load event, which is awaited anyway. */
const AFTER_LOAD_MS = 300;
const AFTER_CHOICE_MS = 300;
const AFTER_RESIZE_MS = 200;

export interface StepContext {
  /** A recorded URL as it is to be opened now. */
  rebase(url: string): string;
  destructiveTerms: readonly string[];
  /** The steps end in a bug. */
  hasBug: boolean;
  suspectTexts: string[];
  files?: Record<string, string>;
  hasTouch?: boolean;
}

/** Turns moves into steps, reading the DOM forward as it goes. */
export class StepWriter {
  readonly steps: Step[] = [];
  readonly caveats = new Set<string>();
  readonly secrets = new SecretNames();
  /** What the last step would wait, were another to follow. */
  lastSettleMs: number | undefined;
  firstViewport: Viewport | undefined;
  private viewport: Viewport | undefined;
  private readonly dom: DomReader;
  /** Reads the page as it was before the previous move. */
  private readonly earlierDom: DomReader;
  private readonly aftermath: AftermathReader;
  /** The term of a destructive step that sent nothing yet, as when it only opened a question. */
  private unconfirmed: string | undefined;

  constructor(
    private readonly recording: Recording,
    private readonly context: StepContext,
  ) {
    this.dom = new DomReader(recording);
    this.earlierDom = new DomReader(recording);
    this.aftermath = new AftermathReader(recording);
  }

  /** `to` is the end of the plan, and `until` the person's next move after that. */
  write(moves: Move[], to: number, until: number): void {
    moves.forEach((move, index) => {
      const [previous, next] = [moves[index - 1], moves[index + 1]];
      const after = this.aftermath.between(move.ts, next?.ts ?? until, {
        typing: move.type === 'fill',
        keysFollow: ['fill', 'press', 'paste'].includes(next?.type ?? ''),
      });
      if (move.kind === 'action') this.followResize(move.ts - 1);
      const steps =
        move.kind === 'action' ? this.actionSteps(move, after, previous, next) : [this.navigationStep(move)];
      const last = steps.at(-1);
      if (!last) return;
      // The answer to a file dialog must be ready before the step that opens it.
      if (last.action[0] === 'chooseFiles') {
        const opener = this.steps.at(-1) as Step;
        this.steps.splice(Math.max(1, this.steps.length - 1), 0, { ...last, ts: opener.ts });
        opener.settleMs = this.lastSettleMs = after.settleMs ?? AFTER_CHOICE_MS;
        return;
      }
      this.steps.push(...steps);
      Object.assign(last, this.arrival(move, next ? next.ts - 1 : to));
      // The page may have gone on to that fragment by itself.
      if (next?.type === 'goto' && next.url.includes('#') && !last.target) last.arrivesAt = undefined;
      // A jump through several entries of the history is a step for each.
      if (move.kind === 'navigation' && next?.type === move.type && next.ts === move.ts)
        last.arrivesAt = undefined;
      this.lastSettleMs = last.loadsDocument ? settleAfterLoad(after) : after.settleMs;
      if (next || (last.arrivesAt && !this.context.hasBug)) last.settleMs = this.lastSettleMs;
      if (next && last.settleMs !== undefined) last.pending = this.pendingAt(next.ts);
    });
  }

  /** Adds a step if the window has another size at `ts` than it had. */
  followResize(ts: number): void {
    const size = viewportAt(this.dom, ts);
    const was = this.viewport ?? size;
    this.viewport = size ?? was;
    this.firstViewport ??= size;
    if (!size || !was || (size.width === was.width && size.height === was.height)) return;
    const description = `resize to ${size.width}x${size.height}`;
    this.steps.push({ ts, description, action: ['setViewportSize', size], settleMs: AFTER_RESIZE_MS });
  }

  private pendingAt(ts: number): string[] | undefined {
    const urls = this.aftermath.openAt(ts).map(({ url }) => new URL(this.context.rebase(url)));
    return urls.length > 0 ? [...new Set(urls.map(({ pathname, search }) => pathname + search))] : undefined;
  }

  private navigationStep({ ts, type, url }: Move & { kind: 'navigation' }): Step {
    if (type !== 'goto')
      return { ts, description: type.replace(/[A-Z]/, (c) => ` ${c.toLowerCase()}`), action: [type] };
    const target = this.context.rebase(url);
    const given = url.includes(MASK) ? this.secrets.optional('URL', target) : target;
    return { ts, description: `open ${new URL(target).pathname}`, action: ['goto', given] };
  }

  private arrival(move: Move, end: number): Pick<Step, 'arrivesAt' | 'loadsDocument'> {
    const { recording } = this;
    const url = recording.urlAt(Math.max(end, move.ts));
    const loadsDocument = recording.loadAt(end)?.load !== recording.loadAt(move.ts - 1)?.load;
    const moved = move.kind === 'navigation' || loadsDocument || url !== recording.urlAt(move.ts - 1);
    return {
      loadsDocument,
      arrivesAt: moved && url ? placePattern(this.context.rebase(url), /^[^#]*\?/.test(url)) : undefined,
    };
  }

  private actionSteps(action: Row<'action'>, after: Aftermath, previous?: Move, next?: Move): Step[] {
    const { ts, type, target: recorded } = action;
    const reacted = after.changedAt !== undefined || after.sent || (!next && this.context.hasBug);
    const focusesOnly =
      type === 'click' && next?.type === 'fill' && !next.keys && next.target?.node === recorded?.node;
    if (
      !reacted &&
      (type === 'scroll' || (focusesOnly && ['input', 'textarea'].includes(recorded?.tag ?? '')))
    )
      return [];

    const node = this.nodeBefore(action, recorded);
    if (type === 'hover' && node && this.isBackdrop(node, next)) return [];
    // Masked keys are typed as one text, by the first of them.
    if (type === 'press' && action.masked && previous?.type === 'press' && previous.masked) return [];
    const onPage =
      type === 'scroll' && (!recorded || node?.parent?.kind === 'document' || node?.kind === 'document');
    // What a scroller or a map holds is whatever shows at that moment.
    const how = { itself: isHitItself(action, node), textless: type === 'scroll' || type === 'wheel' };
    const target = onPage ? undefined : this.locate(node, recorded, how);
    const description = `${type === 'press' ? `press ${action.masked ? 'masked keys' : action.value} in` : type} ${recorded ? elementPhrase(nameElement(action.load, recorded)) : 'the page'}`;
    if ((!target && !onPage) || (type === 'drag' && !action.drop && !action.path)) {
      this.caveats.add('An action was left out, since the recording does not show its element.');
      return [];
    }
    const caveat = caveatOf(action, node, this.context.files);
    if (caveat) this.caveats.add(caveat);

    const destructive = this.destructive(action, node, after);
    const dropNode = action.drop && this.nodeBefore(action, action.drop);
    const calls = actionCalls(action, {
      node,
      drop: action.drop && this.locate(dropNode, action.drop),
      secret: action.masked && action.value ? this.secrets.of(action, node) : undefined,
      forced: !!node && !roleOf(node) && next?.kind === 'action' && !this.isWithin(next, node),
      files: this.context.files,
      hasTouch: this.context.hasTouch,
      reacted,
      unsettled:
        type.endsWith('check') &&
        (after.sent || !next || !this.nodeBefore({ ...action, ts: next.ts }, recorded)),
    });
    const keepsFocus =
      (previous?.type === 'press' || previous?.type === 'paste') &&
      type === 'press' &&
      previous.target?.node === recorded?.node;
    const awaitsUnique = !keepsFocus && target && previous && this.wasAmbiguous(target, previous);
    return calls.map((call, index) => ({
      ts,
      description: description.replace(/^fill/, () => verbOf(call, index)),
      target,
      focused: index > 0 || (keepsFocus && call[0] === 'press') || undefined,
      ref: index === 0 && node && recorded ? { load: action.load, node: recorded.node } : undefined,
      action: call,
      destructive,
      awaitsUnique: awaitsUnique && index === 0,
    }));
  }

  /** A dialog's backdrop comes under a pointer at rest just as the dialog shows, and so seems to have revealed it. */
  private isBackdrop(hovered: DomNode, next: Move | undefined): boolean {
    if (next?.kind !== 'action' || roleOf(hovered) || hovered.children.length > 0) return false;
    return !!this.nodeBefore(next, next.target)?.closest((above) => /dialog$/.test(roleOf(above) ?? ''));
  }

  private isWithin(action: Row<'action'>, around: DomNode): boolean {
    return !!this.nodeBefore(action, action.target)?.closest(({ id }) => id === around.id);
  }

  private locate(
    node: DomNode | undefined,
    recorded: Target | undefined,
    how: LocateOptions = {},
  ): Locator | undefined {
    if (node)
      return locateNode(node, { name: recorded?.name, suspectTexts: this.context.suspectTexts, ...how });
    return recorded ? locateUnseen(recorded) : { calls: [['locator', 'body']] };
  }

  private nodeBefore({ ts, load }: Row<'action'>, target: Target | undefined): DomNode | undefined {
    for (const offset of target ? DOM_OFFSETS_MS : []) {
      const dom = knownDom(this.dom, ts + offset);
      const node = dom && target && nodeOf(dom, { load, node: target.node });
      if (node) return node;
    }
    return undefined;
  }

  private wasAmbiguous({ calls }: Locator, previous: Move): boolean {
    const dom = previous.kind === 'action' ? knownDom(this.earlierDom, previous.ts - 1) : undefined;
    if (!dom || calls.some(([method]) => method === 'contentFrame')) return false;
    return new PageIndex(dom.root).find(calls).length > 1;
  }

  private destructive(
    action: Row<'action'>,
    node: DomNode | undefined,
    { sent, requests }: Aftermath,
  ): Step['destructive'] {
    const inDialog = node?.closest((above) => /dialog$/.test(roleOf(above) ?? ''));
    const term =
      destructiveTermOf(action, node, this.context.destructiveTerms) ?? (inDialog && this.unconfirmed);
    this.unconfirmed = sent ? undefined : term;
    const byLink = requests.some(
      ({ type, method }, index) => index === 0 && type === 'document' && method === 'GET',
    );
    const deletes = requests.some(
      ({ id, method, url, type }) =>
        type !== 'script' &&
        isDeletion({ method, url, body: this.recording.requestDetail(id).requestBody?.text }),
    );
    return (term && sent) || deletes ? { term: term ?? 'delete', byLink } : undefined;
  }
}

/** A control stands for whatever in it was hit. Any other target is what the pointer met, and its text may lie under it. */
function isHitItself({ type, position }: Row<'action'>, node: DomNode | undefined): boolean {
  if (position || type === 'scroll') return true;
  const isControl = !node || roleOf(node) || node.tag === 'label' || node.attribute('onclick') !== undefined;
  return type.endsWith('click') && !isControl;
}

/** An edit may take several steps. */
function verbOf([method, value]: ActionCall, index: number): string {
  if (method === 'clear' || method === 'focus') return method;
  if (method.startsWith('select')) return 'select text in';
  if (method === 'press') return `press ${value} in`;
  return method === 'pasteText' ? 'paste into' : index > 0 ? 'type in' : 'fill';
}

function settleAfterLoad({ onlyLoaded, settleMs }: Aftermath): number | undefined {
  return onlyLoaded || settleMs === undefined ? undefined : Math.min(settleMs, AFTER_LOAD_MS);
}

/** A tab that was opened in the background has no size. */
export function viewportAt(reader: DomReader, ts: number): Viewport | undefined {
  const { width = 0, height = 0 } = knownDom(reader, ts)?.top.meta ?? {};
  return width >= 1 && height >= 1 ? { width: Math.round(width), height: Math.round(height) } : undefined;
}
