import { GUIDES } from './guides';
import type { ToolGroup } from './tool';

export interface Prompt {
  name: string;
  title: string;
  description: string;
  /** Offered only with the tools that it speaks of. */
  group: ToolGroup;
  /** Describes its one optional argument, `hint`. */
  hint: string;
  text: string;
}

export const PROMPTS: readonly Prompt[] = [
  {
    name: 'debug_what_just_broke',
    title: 'Debug what just broke',
    description:
      'Explain the latest failure in your browser, write a failing test, fix it and verify the fix',
    group: 'recordings',
    hint: 'What you saw go wrong',
    text: `Something just broke in my browser. Use peek to find the cause, then fix it and verify the fix.\n\n${GUIDES.debug}`,
  },
  {
    name: 'audit_what_i_saw',
    title: 'Audit what I saw',
    description: 'Check the screens that you just went through for accessibility and layout faults',
    group: 'checks',
    hint: 'Which screen, or which kind of fault',
    text: `Use peek to audit the screens that I just went through in my browser, and tell me what to fix first.\n\n${GUIDES.audit}`,
  },
];
