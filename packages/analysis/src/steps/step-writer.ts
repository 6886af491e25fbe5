import type { Target } from '@peek/protocol/entries';
import { PeekError } from '@peek/protocol/errors';
import type { Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import { roleOf } from '../dom/accessible';
import { type Dom, DomReader, nodeOf } from '../dom/dom-at';
import type { DomNode } from '../dom/dom-node';
import { elementPhrase, nameElement } from '../name-element';
import { actionCalls } from './action-call';
import { type Aftermath, AftermathReader } from './aftermath';
import { destructiveTermOf } from './destructive-step';
import { locateNode, locateUnseen } from './locate-node';
import type { Move } from './moves';
import { PageIndex } from './page-index';
import { placePattern } from './patterns';
import { Locator, Secret, type Step } from './plan';

/** rrweb stamps a change when it is observed, which can be just after the action that it came before. */
const DOM_OFFSETS_MS = [-1, 0, 20];

/** Most lulls of a page load are over by its load event, which is awaited anyway. */
const AFTER_LOAD_MS = 300;

export interface StepContext {
  /** A recorded URL as it is to be opened now. */
  rebase(url: string): string;
  destructiveTerms: readonly string[];
  /** The steps end in a bug. */
  hasBug: boolean;
}

/** Turns moves into steps, reading the DOM forward as it goes. */
export class StepWriter {
  readonly steps: Step[] = [];
  readonly doubts = new Set<string>();
  /** What the last step would wait, were another to follow. */
  lastSettleMs: number | undefined;
  private readonly dom: DomReader;
  /** Stays one move behind. */
  private readonly earlierDom: DomReader;
  private readonly aftermath: AftermathReader;
  private readonly secretNames = new Set<string>();
  private readonly secrets = new Map<string, Secret>();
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
      const after = this.aftermath.between(move.ts, next?.ts ?? until, { typing: move.type === 'fill' });
      const steps =
        move.kind === 'action' ? this.actionSteps(move, after, previous, next) : [this.navigationStep(move)];
      const last = steps.at(-1);
      if (!last) return;
      this.steps.push(...steps);
      Object.assign(last, this.arrival(move, next ? next.ts - 1 : to));
      // The page may have gone on to that fragment by itself.
      if (next?.type === 'goto' && next.url.includes('#') && !last.target) last.arrivesAt = undefined;
      this.lastSettleMs = last.loadsDocument ? settleAfterLoad(after) : after.settleMs;
      if (next || (last.arrivesAt && !this.context.hasBug)) last.settleMs = this.lastSettleMs;
    });
  }

  private navigationStep({ ts, type, url }: Move & { kind: 'navigation' }): Step {
    if (type !== 'goto')
      return { ts, description: type.replace(/[A-Z]/, (c) => ` ${c.toLowerCase()}`), action: [type] };
    const target = this.context.rebase(url);
    return { ts, description: `open ${new URL(target).pathname}`, action: ['goto', target] };
  }

  private arrival(move: Move, end: number): Pick<Step, 'arrivesAt' | 'loadsDocument'> {
    const { recording } = this;
    const url = recording.urlAt(Math.max(end, move.ts));
    const loadsDocument = recording.loadAt(end)?.load !== recording.loadAt(move.ts - 1)?.load;
    const moved = move.kind === 'navigation' || loadsDocument || url !== recording.urlAt(move.ts - 1);
    return { loadsDocument, arrivesAt: moved && url ? placePattern(this.context.rebase(url)) : undefined };
  }

  private actionSteps(action: Row<'action'>, after: Aftermath, previous?: Move, next?: Move): Step[] {
    const { ts, type, target: recorded } = action;
    const reacted = after.changedAt !== undefined || after.sent || (!next && this.context.hasBug);
    const focusesOnly = type === 'click' && next?.type === 'fill' && next.target?.node === recorded?.node;
    if (
      !reacted &&
      (type === 'scroll' || (focusesOnly && ['input', 'textarea'].includes(recorded?.tag ?? '')))
    )
      return [];

    const node = this.nodeBefore(action, recorded);
    const onPage =
      type === 'scroll' && (!recorded || node?.parent?.kind === 'document' || node?.kind === 'document');
    const target = onPage ? undefined : this.locate(node, recorded);
    const description = `${type === 'press' ? `press ${action.value} in` : type} ${recorded ? elementPhrase(nameElement(action.load, recorded)) : 'the page'}`;
    if ((!target && !onPage) || (type === 'press' && action.masked) || (type === 'drag' && !action.drop)) {
      this.doubts.add('An action was left out, since the recording does not show its element or its key.');
      return [];
    }
    if (type === 'upload')
      this.doubts.add("A chosen file's content is not recorded, so an empty file of that name stands in.");

    const destructive = this.destructive(action, node, after);
    const dropNode = action.drop && this.nodeBefore(action, action.drop);
    const calls = actionCalls(action, {
      node,
      drop: action.drop && this.locate(dropNode, action.drop),
      secret: action.masked && action.value ? this.secretFor(action, node) : undefined,
      reacted,
      unsettled:
        type.endsWith('check') &&
        (after.sent || !next || !this.nodeBefore({ ...action, ts: next.ts }, recorded)),
    });
    const awaitsUnique = target && previous && this.wasAmbiguous(target, previous);
    return calls.map((call, index) => ({
      ts,
      description: call[0] === 'clear' ? description.replace('fill', 'clear') : description,
      target,
      action: call,
      destructive,
      awaitsUnique: awaitsUnique && index === 0,
    }));
  }

  private locate(node: DomNode | undefined, recorded: Target | undefined): Locator | undefined {
    if (node) return locateNode(node, recorded?.name);
    return recorded ? locateUnseen(recorded) : new Locator([['locator', 'body']]);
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
    return term && sent ? { term, byLink } : undefined;
  }

  /** The prefix keeps a page from choosing, by a field's label, which of the user's variables gets typed into it. */
  private secretFor({ load, target }: Row<'action'>, node: DomNode | undefined): Secret {
    const field = `${load} ${target?.node}`;
    // A placeholder is often a sentence or an example.
    const label = target?.name === node?.attribute('placeholder') ? undefined : target?.name;
    const words = [label, node?.attribute('name'), target?.id, node?.attribute('type'), 'value']
      .map((text) =>
        text
          ?.toUpperCase()
          .match(/[A-Z\d]+/g)
          ?.slice(0, 3)
          .join('_'),
      )
      .find(Boolean);
    let variable = `PEEK_SECRET_${words}`;
    for (let n = 2; this.secretNames.has(`${load} ${variable}`); n++) variable = `PEEK_SECRET_${words}_${n}`;
    const secret = this.secrets.get(field) ?? new Secret(variable);
    this.secrets.set(field, secret);
    this.secretNames.add(`${load} ${secret.variable}`);
    return secret;
  }
}

function settleAfterLoad({ onlyLoaded, settleMs }: Aftermath): number | undefined {
  return onlyLoaded || settleMs === undefined ? undefined : Math.min(settleMs, AFTER_LOAD_MS);
}

export function knownDom(reader: DomReader, ts: number): Dom | undefined {
  try {
    return reader.at(ts);
  } catch (error) {
    if (error instanceof PeekError && error.code === 'no_snapshot') return undefined;
    throw error;
  }
}
