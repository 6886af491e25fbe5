import { messageOf } from '@peek/protocol/errors';
import type { AnswerOf, ArgsOf, CallName } from '@peek/protocol/viewer-calls';
import { useEffect, useState } from 'preact/hooks';
import type { Ask } from '../data/ask';

export interface Answered<Name extends CallName> {
  answer?: AnswerOf<Name>;
  /** What `answer` is to. The last answer stays until the next one comes. */
  args?: ArgsOf<Name>;
  failure?: string;
}

export function useAnswer<Name extends CallName>(ask: Ask, name: Name, wanted: ArgsOf<Name>): Answered<Name> {
  const [answered, setAnswered] = useState<Answered<Name>>({});
  const json = JSON.stringify(wanted);
  useEffect(() => {
    const args: ArgsOf<Name> = JSON.parse(json);
    let current = true;
    ask(name, args).then(
      (answer) => current && setAnswered({ answer, args }),
      (error) => current && setAnswered({ failure: messageOf(error) }),
    );
    return () => {
      current = false;
    };
  }, [ask, name, json]);
  return answered;
}
