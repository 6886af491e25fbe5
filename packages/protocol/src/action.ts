import { z } from 'zod';
import { respell } from './action-spelling';
import type { Target } from './entries';

/** What an agent asks for, in a tab or in a headless session. */

export const SHARED_ACTION_TYPES = [
  'click',
  'dblclick',
  'hover',
  'fill',
  'type',
  'press',
  'select',
  'check',
  'uncheck',
  'scroll',
  'drag',
  'navigate',
  'back',
  'forward',
  'reload',
  'wait',
  'autofill',
  'screenshot',
] as const;
const TAB_ONLY_ACTION_TYPES = ['ask_user'] as const;
export const HEADLESS_ONLY_ACTION_TYPES = ['upload', 'download', 'evaluate'] as const;

export const MAX_ACTIONS = 100;

const fieldsSchema = z.strictObject({
  type: z.enum([...SHARED_ACTION_TYPES, ...TAB_ONLY_ACTION_TYPES, ...HEADLESS_ONLY_ACTION_TYPES]),
  selector: z.string().min(1).optional(),
  role: z.string().min(1).optional(),
  name: z.string().optional(),
  text: z.string().min(1).optional(),
  value: z
    .string()
    .optional()
    .describe('Text, option, key, URL, ms to wait, scroll direction, file path or JS'),
  button: z.enum(['left', 'middle', 'right']).optional(),
  force: z.boolean().optional(),
  to: z.string().optional().describe('drag: a selector, or "dx,dy"'),
  until: z
    .enum(['visible', 'gone', 'request'])
    .optional()
    .describe('wait: for the target, or a request whose URL holds value'),
  fields: z.record(z.string(), z.string()).optional().describe('autofill: overrides by label or name'),
  timeoutMs: z.number().min(0).optional(),
});

export type Action = z.infer<typeof fieldsSchema>;
export type ActionType = Action['type'];

/** What each type takes besides `timeoutMs`. A `!` marks what it cannot do without. */
const TAKES: Record<ActionType, string> = {
  click: 'target! button force',
  dblclick: 'target! button force',
  hover: 'target!',
  fill: 'target! value! force',
  type: 'target value!',
  press: 'target value!',
  select: 'target! value! force',
  check: 'target! force',
  uncheck: 'target! force',
  scroll: 'target value',
  drag: 'target! to!',
  navigate: 'value!',
  back: '',
  forward: '',
  reload: '',
  wait: 'target value until',
  autofill: 'target fields',
  screenshot: 'target',
  ask_user: 'target value!',
  upload: 'target! value!',
  download: 'target value',
  evaluate: 'target value!',
};

export const actionSchema = z.preprocess(
  respell,
  fieldsSchema.superRefine((action, context) => {
    for (const message of faultsOf(action)) context.addIssue({ code: 'custom', message });
  }),
);

export function hasTarget({ selector, role, name, text }: TargetQuery): boolean {
  return (selector ?? role ?? name ?? text) !== undefined;
}

function faultsOf(action: Action): string[] {
  const { type, value, button, force, to, until, fields } = action;
  const target = hasTarget(action);
  const given = { target, value: value !== undefined, button, force, to, until, fields };
  const takes = TAKES[type].split(' ');
  const faults = Object.entries(given).flatMap(([field, isGiven]) => {
    const phrase = field === 'target' ? 'a target (selector, role with name, or text)' : field;
    if (takes.includes(`${field}!`)) return isGiven ? [] : [`${type} needs ${phrase}`];
    return isGiven && !takes.includes(field) ? [`${type} does not take ${phrase}`] : [];
  });
  if ((type === 'wait' || type === 'download') && target === given.value)
    faults.push(`${type} takes either a target or value`);
  else if (until && target === (until === 'request'))
    faults.push(`waiting until ${until} takes ${target ? 'value, not a target' : 'a target'}`);
  return faults;
}

/** How an action, or a tool's `selector`, names an element. */
export type TargetQuery = Pick<Action, 'selector' | 'role' | 'name' | 'text'>;

/** A target as a page understands it: a ref has become its load's key and its node id. */
export interface PageQuery extends TargetQuery {
  ref?: { load: string; node: number };
}

/** An element as a page reports it. `load` is the key; `context` is text nearby, which tells twins apart. */
export interface PageElement extends Target {
  load: string;
  context?: string;
}
