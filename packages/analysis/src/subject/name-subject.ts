import { hydrationMismatch } from '@peek/protocol/hydration';
import { clip, collapseSpace } from '@peek/protocol/text';
import { problemMessage } from '../describe-rows';
import { hydrationSentence } from '../explain/hydration-source';
import type { Subject } from './find-subject';

/** How every reply names what it is about. The conditions of `expect` are no row, and so have no id. */
export interface NamedSubject {
  id?: string;
  kind: string;
  message: string;
}

export function nameSubject(subject: Subject): NamedSubject {
  const mismatch = subject.kind === 'console' && hydrationMismatch(subject.message);
  return {
    id: subject.id,
    kind: subject.problem ?? subject.kind,
    message: clip(collapseSpace(mismatch ? hydrationSentence(mismatch) : problemMessage(subject)), 200),
  };
}
