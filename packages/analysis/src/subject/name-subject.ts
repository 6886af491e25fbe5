import { clip, collapseSpace } from '@peek/protocol/text';
import { problemMessage } from '../describe-rows';
import type { Subject } from './find-subject';

/** How every reply names what it is about. The conditions of `expect` are no row, and so have no id. */
export interface NamedSubject {
  id?: string;
  kind: string;
  message: string;
}

export function nameSubject(subject: Subject): NamedSubject {
  return {
    id: subject.id,
    kind: subject.problem ?? subject.kind,
    message: clip(collapseSpace(problemMessage(subject)), 200),
  };
}
