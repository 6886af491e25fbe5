import type { AnswerOf, ArgsOf, CallName } from '@peek/protocol/viewer-calls';

/** Where the viewer's data comes from: the server, or the file that it is in. */
export type Ask = <Name extends CallName>(name: Name, args: ArgsOf<Name>) => Promise<AnswerOf<Name>>;
