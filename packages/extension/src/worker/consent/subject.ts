import type { GateRequest } from '@peek/protocol/gate';
import type { PromptStep } from '../../panel/consent/messages';
import type { Frame } from '../acting/frames';

/** One thing to be decided, as it stands at this instant. */
export interface Subject {
  request: Omit<GateRequest, 'approved'>;
  /** How the user is shown it. */
  step: PromptStep;
  /** Differs as soon as the target is another one, or says something else. */
  print: string;
  /** The elements to outline while the user decides. */
  shown?: { frame: Frame; keys: number[] };
}

/** What the user agreed to. */
export interface Approval {
  print: string;
  row?: string;
  /** The destructive terms that they were warned of. */
  terms: string[];
}

export function approvalOf({ print, step }: Subject, term: string | undefined): Approval {
  return { print, row: step.row, terms: term ? [term] : [] };
}

/** The approved terms, if the subject is still the one that was approved. */
export function approvedTerms(
  approval: Approval | undefined,
  { print, step }: Subject,
): string[] | undefined {
  if (approval?.print !== print) return undefined;
  return approval.terms.length === 0 || approval.row === step.row ? approval.terms : undefined;
}
