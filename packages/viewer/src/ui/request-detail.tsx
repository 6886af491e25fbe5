import type { Body } from '@peek/protocol/entries';
import { plural } from '@peek/protocol/text';
import { DetailHead } from './detail-head';
import { indentJson } from './indent-json';
import { LineRow } from './line-row';
import { Story } from './problem-detail';
import { ServerLines } from './server-lines';
import { useAnswer } from './use-answer';
import type { Viewing } from './viewing';

interface Props {
  id: string;
  viewing: Viewing;
}

export function RequestDetail({ id, viewing }: Props) {
  const { answer, failure } = useAnswer(viewing.ask, 'request', { session: viewing.session, id });
  if (!answer) return <p class="empty">{failure ?? 'Reading the recording…'}</p>;
  const { line, messages, messageCount, requestBody, responseBody } = answer;
  return (
    <>
      <DetailHead line={line} viewing={viewing} />
      <p class="hint">
        <strong class={line.problem}>{line.note}</strong>
        {line.durationMs !== undefined && ` in ${line.durationMs} ms`}
      </p>
      <ServerLines lines={answer.server} />
      <BodyText title="Request body" body={requestBody} />
      <BodyText title="Response body" body={responseBody} />
      {!responseBody && messageCount === 0 && <p class="hint">No response body was recorded.</p>}
      <Headers title="Request headers" headers={answer.requestHeaders} />
      <Headers title="Response headers" headers={answer.responseHeaders} />
      {messageCount > 0 && (
        <>
          <h3>
            {messageCount > messages.length && `The first ${messages.length} of `}
            {plural(messageCount, 'message')}
          </h3>
          <ol class="story">
            {messages.map((message) => (
              <LineRow key={message} line={message} whole viewing={viewing} />
            ))}
          </ol>
        </>
      )}
      {line.problem && <StoryOf id={id} viewing={viewing} />}
    </>
  );
}

function StoryOf({ id, viewing }: Props) {
  const { answer } = useAnswer(viewing.ask, 'problem', { session: viewing.session, id });
  return answer ? <Story story={answer.story} viewing={viewing} /> : null;
}

function BodyText({ title, body }: { title: string; body?: Body }) {
  if (!body) return null;
  const { text, omitted, truncated } = body;
  return (
    <details open>
      <summary>{title}</summary>
      {text ? (
        <pre class="body">{indentJson(text)}</pre>
      ) : (
        <p class="hint">{omitted ? `Not recorded: ${omitted}.` : 'Empty.'}</p>
      )}
      {truncated && <p class="hint">Only its beginning was recorded.</p>}
    </details>
  );
}

function Headers({ title, headers = {} }: { title: string; headers?: Record<string, string> }) {
  const pairs = Object.entries(headers);
  if (pairs.length === 0) return null;
  return (
    <details open>
      <summary>{title}</summary>
      <dl class="headers">
        {pairs.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
