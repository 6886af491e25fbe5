import { type ActionResult, failedRequests, resultSentence } from '@peek/analysis/effects/action-result';
import { PeekError } from '@peek/protocol/errors';
import { plural } from '@peek/protocol/text';
import type { Reply } from './tool';

/** The reply to a batch of `asked` actions, wherever it ran. Unless all of them were done, it is thrown. */
export function actionReply(
  results: ActionResult[],
  asked: number,
  { summary: afterword, ...more }: Partial<Reply> = {},
): Reply {
  const failed =
    results.find(({ status }) => status === 'denied') ?? results.find(({ status }) => status === 'failed');
  const notRun = asked - results.length;
  const idle = results.filter(
    ({ type, status, observed }) =>
      status === 'done' && observed.nothingHappened && /click|drag|press/.test(type),
  );
  const telling = failed ?? results.at(-1);
  const troubled = results.flatMap((result, at) => {
    const hasFault = result.observed.errors.length + failedRequests(result.observed).length > 0;
    return hasFault && result !== telling ? at + 1 : [];
  });
  const summary = [
    asked > 1 && `${results.filter(({ status }) => status === 'done').length} of ${asked} actions done.`,
    telling && `${asked > 1 ? `Action ${results.indexOf(telling) + 1}, ` : ''}${resultSentence(telling)}`,
    asked > 1 && idle.length > 0 && `${plural(idle.length, 'action')} changed nothing.`,
    troubled.length > 0 && `An error or a failed request followed action ${troubled.join(', ')}.`,
    afterword && (more.findings ? `Checks afterwards: ${afterword}` : afterword),
  ]
    .filter(Boolean)
    .join(' ');
  // The first failure's details stand at the top, where every tool has them.
  const shown = results.map(({ next: _next, details, ...result }, at) =>
    results[at] === failed ? result : { ...result, ...details },
  );
  const fields = { results: shown, ...more };
  if (!failed && notRun === 0) return { status: 'done', ...fields, summary };
  throw new PeekError(
    failed?.code ?? 'not_finished',
    summary,
    failed?.next ??
      'The time for one call ran out, or the page closed. Send the actions that did not run in another call.',
    { status: 'failed', notRun: notRun || undefined, ...failed?.details, ...fields },
  );
}
