import type { ProblemView } from '@peek/protocol/viewer-calls';
import { DetailHead } from './detail-head';
import { LineRow } from './line-row';
import { ServerLines } from './server-lines';
import { SourceLines } from './source-lines';
import { useAnswer } from './use-answer';
import type { Viewing } from './viewing';

interface Props {
  id: string;
  viewing: Viewing;
}

export function ProblemDetail({ id, viewing }: Props) {
  const { answer, failure } = useAnswer(viewing.ask, 'problem', { session: viewing.session, id });
  if (!answer) return <p class="empty">{failure ?? 'Reading the recording…'}</p>;
  const { line, frames, element, handler, code, codeNote } = answer;
  const [top = element, ...callers] = frames;
  return (
    <>
      <DetailHead line={line} viewing={viewing} />
      {top && (
        <figure class="source">
          <figcaption>{top}</figcaption>
          {code && <SourceLines code={code} />}
          {callers.length > 0 && (
            <ol class="callers">
              {callers.map((frame) => (
                <li key={frame}>from {frame}</li>
              ))}
            </ol>
          )}
        </figure>
      )}
      {handler && <p class="hint">Its handler is at {handler}.</p>}
      {codeNote && <p class="hint">{codeNote}</p>}
      <ServerLines lines={answer.server} shownCode={code} />
      <Story story={answer.story} viewing={viewing} />
    </>
  );
}

export function Story({ story, viewing }: Pick<ProblemView, 'story'> & { viewing: Viewing }) {
  return (
    <>
      <h3>What happened around it</h3>
      <ol class="story">
        {story.map((line) => (
          <LineRow
            key={line.id ?? `${line.ts} ${line.tag} ${line.text}`}
            line={{ ...line, durationMs: undefined }}
            viewing={viewing}
          />
        ))}
      </ol>
    </>
  );
}
