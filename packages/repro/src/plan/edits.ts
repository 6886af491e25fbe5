import { type Dom, DomReader, knownDom, nodeOf } from '@peek/analysis/dom/dom-at';
import { queryAll } from '@peek/analysis/dom/query';
import { type Action, actionSchema, type TargetQuery } from '@peek/protocol/action';
import { PeekError } from '@peek/protocol/errors';
import { parseRef } from '@peek/protocol/ref';
import { clip } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { z } from 'zod';
import { locateNode } from '../locators/locate-node';
import type { Locator } from '../locators/locator';
import type { ActionCall, Step } from '../steps/step';

const INSERTED_SETTLE_MS = 300;
const MAX_WAIT_MS = 10_000;
const TAKES_VALUE = 'goto fill pressSequentially type press insertText pasteText selectOption'.split(' ');
/** Where each call that can be forced has its options. */
const OPTIONS_AT: Record<string, number> = {
  click: 1,
  dblclick: 1,
  tap: 1,
  hover: 1,
  check: 1,
  uncheck: 1,
  dragAlong: 3,
};

export const editSchema = z
  .strictObject({
    step: z.number().int().positive(),
    skip: z.boolean().optional(),
    selector: z.string().min(1).optional(),
    value: z.string().optional(),
    force: z.boolean().optional(),
    before: z.array(actionSchema).max(20).optional(),
  })
  .refine((edit) => Object.keys(edit).length > 1, 'it needs skip, selector, value, force or before');

export type Edit = z.infer<typeof editSchema>;

/** Repairs steps in place, so each keeps its number. Gives the edits that make a step other than the person's. */
export function applyEdits(recording: Recording, steps: Step[], edits: Edit[], origin: string): Edit[] {
  const reader = new DomReader(recording);
  return edits
    .toSorted((a, b) => a.step - b.step)
    .filter((edit) => {
      const { skip, selector, value, force, before = [] } = edit;
      const refuse = (why: string): never => {
        throw new PeekError(
          'invalid_argument',
          `The edit of step ${edit.step} cannot be made: ${why}.`,
          "Steps are numbered from 1, as in rerun_session's steps. docs/repro.md says what an edit can do.",
        );
      };
      const step = steps[edit.step - 1] ?? refuse(`there are ${steps.length} steps`);
      if (edit.step === 1 && (skip || before.length > 0)) refuse('the first step opens the page');
      const dom = knownDom(reader, step.ts - 1);
      const context = { dom, origin, refuse };
      step.before = [
        ...(step.before ?? []),
        ...before.map((action) => ({
          ts: step.ts,
          description: action.type,
          settleMs: INSERTED_SETTLE_MS,
          ...inserted(action, context),
        })),
      ];
      const isSame = selector === undefined || findsOnly(step, selector, dom);
      if (selector !== undefined) {
        if (!step.target || step.focused) refuse('it has no element of its own');
        Object.assign(step, { target: targetOf({ selector }, context), awaitsUnique: undefined });
        if (!isSame) step.ref = undefined;
      }
      if (value !== undefined) {
        const [method] = step.action;
        if (!TAKES_VALUE.includes(method)) refuse('it takes no value');
        step.action = [method, method === 'goto' ? addressOf(value, context) : value] as ActionCall;
        if (method === 'goto') step.arrivesAt = undefined;
      }
      if (force) {
        const at = OPTIONS_AT[step.action[0]] ?? refuse('only what the pointer does can be forced');
        const action: unknown[] = [...step.action];
        action[at] = { ...(action[at] as object), force };
        step.action = action as ActionCall;
      }
      if (skip) {
        const { ts, description, before: kept } = step;
        steps[edit.step - 1] = { ts, description, before: kept, action: ['skip'] };
      }
      return skip || force || value !== undefined || before.length > 0 || !isSame;
    });
}

interface Context {
  dom: Dom | undefined;
  origin: string;
  refuse(why: string): never;
}

function findsOnly({ ref }: Step, selector: string, dom: Dom | undefined): boolean {
  if (!ref || !dom) return false;
  const named = parseRef(selector);
  try {
    const [node, other] = named ? [nodeOf(dom, named)] : queryAll(dom, selector);
    return !other && !!node && node === nodeOf(dom, ref);
  } catch (error) {
    // Playwright knows selectors that a recording cannot answer.
    if (error instanceof PeekError) return false;
    throw error;
  }
}

function targetOf(
  { selector, role, name, text }: TargetQuery,
  { dom, refuse }: Context,
): Locator | undefined {
  const ref = selector && parseRef(selector);
  if (ref) {
    const node = dom && nodeOf(dom, ref);
    return node ? locateNode(node, { itself: true }) : refuse(`${selector} is not in the page before it`);
  }
  if (selector) return { calls: [['locator', selector]] };
  if (role) return { calls: [['getByRole', role, name ? { name } : undefined]] };
  if (text) return { calls: [['getByText', text]] };
  return name ? { calls: [['getByLabel', name]] } : undefined;
}

function addressOf(value: string, { origin, refuse }: Context): string {
  const url = URL.parse(value, origin);
  return url?.origin === origin ? url.href : refuse(`${clip(value, 100)} is not an address of the app`);
}

function inserted(action: Action, context: Context): Pick<Step, 'action'> & Partial<Step> {
  const { type, value = '', button, until } = action;
  const target = targetOf(action, context);
  const force = action.force || undefined;
  switch (type) {
    case 'click':
    case 'dblclick':
    case 'hover':
    case 'check':
    case 'uncheck':
      return { target, action: [type, { force, button: button === 'left' ? undefined : button }] };
    case 'fill':
      return { target, action: ['fill', value] };
    case 'select':
      return { target, action: ['selectOption', value] };
    case 'type':
      return { target, focused: !target, action: [target ? 'pressSequentially' : 'type', value] };
    case 'press':
      return { target, focused: !target, action: ['press', value] };
    case 'navigate':
      return { action: ['goto', addressOf(value, context)] };
    case 'reload':
      return { action: ['reload'] };
    case 'back':
    case 'forward':
      return { action: [type === 'back' ? 'goBack' : 'goForward'] };
    case 'scroll':
      if (target && !value) return { target, action: ['scrollIntoViewIfNeeded'] };
      return context.refuse('an inserted scroll takes a target, and no value');
    case 'wait':
      if (target) return { target, action: ['waitFor', until === 'gone' ? { state: 'hidden' } : undefined] };
      if (/^\d+$/.test(value)) return { action: ['skip'], settleMs: Math.min(Number(value), MAX_WAIT_MS) };
      return context.refuse('an inserted wait takes a target or milliseconds');
    default:
      return context.refuse(`${type} cannot be inserted`);
  }
}
