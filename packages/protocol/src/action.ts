import { z } from 'zod';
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
export const TAB_ONLY_ACTION_TYPES = ['ask_user'] as const;
export const HEADLESS_ONLY_ACTION_TYPES = ['upload', 'download', 'evaluate'] as const;

export const actionSchema = z.strictObject({
  type: z.enum([...SHARED_ACTION_TYPES, ...TAB_ONLY_ACTION_TYPES, ...HEADLESS_ONLY_ACTION_TYPES]),
  selector: z.string().optional(),
  role: z.string().optional(),
  name: z.string().optional(),
  text: z.string().optional(),
  value: z.string().optional(),
  button: z.enum(['left', 'middle', 'right']).optional(),
  force: z.boolean().optional(),
});

export type Action = z.infer<typeof actionSchema>;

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
