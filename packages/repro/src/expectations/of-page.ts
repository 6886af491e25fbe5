import { type Dom, DomReader, knownDom, nodeOf } from '@peek/analysis/dom/dom-at';
import { type DomNode, walk } from '@peek/analysis/dom/dom-node';
import { queryAll } from '@peek/analysis/dom/query';
import { type Condition, checkCondition, parseRequest, takesSelector } from '@peek/protocol/condition';
import { PeekError } from '@peek/protocol/errors';
import { formatRef, parseRef } from '@peek/protocol/ref';
import { collapseSpace } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { locateNode } from '../locators/locate-node';
import type { Locator } from '../locators/locator';
import type { Goal } from '../plan/goal';
import type { ConditionExpectation, Expectation } from './expectation';
import { FIELDS, lookOf, pageLook } from './look';

/** More than this is a part of the page, whose every word cannot be the bug. */
const MAX_SUSPECT_CHARS = 200;

interface Times {
  from: number;
  lastStepAt: number;
  moment: number;
}

/** What the conditions of `expect`, or else a mark, ask of the last page, and the texts that they put in doubt. */
export function expectationsOfPage(
  recording: Recording,
  goal: Goal,
  times: Times,
): { expectations: Expectation[]; suspectTexts: string[] } {
  const { mark, problem } = goal;
  if (!mark && goal.conditions.length === 0) return { expectations: [], suspectTexts: [] };
  const dom = knownDom(new DomReader(recording), times.moment);
  const markedRef = mark?.target && { load: mark.load || (dom?.top.load ?? 0), node: mark.target.node };
  const marked = dom && markedRef && nodeOf(dom, markedRef);

  if (goal.conditions.length === 0) {
    // Whoever marks the control that they just used means what it led to, and not its label.
    const used = recording.last('action', { to: times.moment, tags: ['click', 'dblclick', 'press'] })?.target
      ?.node;
    if (problem && (!marked || marked.closest(({ id }) => id === used)))
      return { expectations: [], suspectTexts: [] };
    const suspectTexts = marked ? wordsOf(marked) : [];
    const target = marked && locateNode(marked, { suspectTexts, itself: true });
    return {
      expectations: [{ kind: 'change', target, look: marked ? lookOf(marked) : pageLook(dom) }],
      suspectTexts,
    };
  }

  const asked = goal.conditions.map((given) => {
    const selector = given.selector ?? (markedRef && takesSelector(given) ? formatRef(markedRef) : undefined);
    const condition = { ...given, selector };
    checkCondition(condition);
    return { condition, nodes: selector === undefined ? [] : nodesOf(dom, selector) };
  });
  const suspectTexts = asked.flatMap(({ condition: { kind, attribute }, nodes: [node, other] }) => {
    if (!node || other) return [];
    return kind.startsWith('text_') ? wordsOf(node) : (attribute && node.attribute(attribute)) || [];
  });
  const expectations = asked.map(({ condition, nodes }): ConditionExpectation => {
    const again = wasSentBefore(recording, condition, times);
    return {
      kind: 'condition',
      condition,
      target: targetOf(condition, nodes, suspectTexts),
      shape: {
        many: nodes.length > 1,
        field: nodes.length === 1 && FIELDS.includes(nodes[0]?.tag ?? ''),
        shadow: nodes.some((node) => [...walk(node)].some(({ inner }) => inner?.kind === 'shadow-root')),
      },
      since: again ? 'last step' : 'start',
      from: again ? times.lastStepAt : times.from,
    };
  });
  return { expectations, suspectTexts };
}

function nodesOf(dom: Dom | undefined, selector: string): DomNode[] {
  const ref = parseRef(selector);
  if (ref) {
    const node = dom && nodeOf(dom, ref);
    if (node?.kind === 'element') return [node];
    throw new PeekError(
      'stale_ref',
      `${selector} is not in the recorded page after the last step.`,
      "Take the ref from get_dom_snapshot at that moment, or give CSS as the condition's selector.",
    );
  }
  try {
    return dom ? queryAll(dom, selector) : [];
  } catch (error) {
    // The browser knows selectors that a recording cannot answer, and has the last word on this one.
    if (error instanceof PeekError) return [];
    throw error;
  }
}

function targetOf({ selector }: Condition, [node]: DomNode[], suspectTexts: string[]): Locator | undefined {
  if (!node || selector === undefined) return undefined;
  if (parseRef(selector)) return locateNode(node, { suspectTexts, itself: true });
  const frame = node.closest(({ kind }) => kind === 'document')?.parent;
  if (!frame || /^(html|body|:root)$/i.test(selector.trim())) return undefined;
  return { calls: [...locateNode(frame).calls, ['contentFrame'], ['locator', selector]] };
}

function wordsOf(node: DomNode): string[] {
  const texts = [...walk(node)]
    .map(({ kind, text }) => (kind === 'text' ? collapseSpace(text) : ''))
    .filter(Boolean);
  return texts.join('').length > MAX_SUSPECT_CHARS ? [] : texts;
}

/** Where an earlier step sent the request too, it is the last one that should send it. */
function wasSentBefore(
  recording: Recording,
  { kind, expected = '' }: Condition,
  { from, lastStepAt }: Times,
): boolean {
  if (kind !== 'request_sent') return false;
  const { method, path } = parseRequest(expected);
  return recording
    .rows('request', { from, to: lastStepAt - 1, text: path })
    .some((row) => row.method === method && new URL(row.url).pathname === path);
}
