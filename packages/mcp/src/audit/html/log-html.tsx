import { type ActionResult, resultSentence } from '@peek/analysis/effects/action-result';
import { groupBy } from '@peek/protocol/group-by';
import type { Log } from '../read-log';
import { htmlDocument, Picture, Tag, utcTime } from './document';

type LoggedCall = Log['calls'][number];

/** What an agent did in its headless sessions, and why, for a person. */
export function logHtml(
  { summary, calls }: Log,
  screenshots: Awaited<ReturnType<Log['screenshots']>>,
): string {
  const sessions = [...groupBy(calls, ({ sessionId }) => sessionId)];
  return htmlDocument({
    kind: 'Call log',
    title: 'What the agent did',
    ts: Date.now(),
    summary,
    figures: [
      { label: 'Sessions', value: sessions.length },
      { label: 'Calls', value: calls.length },
      { label: 'Actions', value: calls.flatMap(actionsOf).length },
      { label: 'Failed calls', value: calls.filter(({ outcome }) => outcome !== 'ok').length, tone: 'error' },
    ],
    sections: sessions.map(([id, own], at) => {
      const now = screenshots.find(({ sessionId }) => sessionId === id)?.data;
      return {
        id: `session-${at + 1}`,
        title: `Session ${at + 1}`,
        content: (
          <ol class="cards">
            {own.map((call) => (
              <CallCard key={call} call={call} />
            ))}
            {now && (
              <li class="card">
                <h3>The page when this was written</h3>
                <div class="shots">
                  <Picture data={now} alt="The session's viewport" />
                </div>
              </li>
            )}
          </ol>
        ),
      };
    }),
  });
}

function CallCard({ call }: { call: LoggedCall }) {
  const { tool, outcome, summary, reason, client, ts, durationMs, pictures = [] } = call;
  const tone = outcome === 'ok' ? 'ok' : 'error';
  const actions = actionsOf(call);
  return (
    <li class={`card finding ${tone}`}>
      <div>
        <p class="quiet">
          <Tag tone={tone}>{outcome}</Tag>
          {utcTime(ts)} · {durationMs} ms · {client}
        </p>
        <h3>{tool}</h3>
        {reason && (
          <p>
            <strong>Reason:</strong> {reason}
          </p>
        )}
        <p>{summary}</p>
        {actions.length > 1 && (
          <ol class="rows">
            {actions.map((action) => (
              <li key={action}>
                <Tag tone={action.status === 'done' ? 'ok' : 'error'}>{action.status}</Tag>
                {resultSentence(action)}
              </li>
            ))}
          </ol>
        )}
        {pictures.length > 0 && (
          <div class="shots">
            {pictures.map((data, at) => (
              <Picture key={data} data={data} alt={`What ${tool} showed, ${at + 1} of ${pictures.length}`} />
            ))}
          </div>
        )}
      </div>
    </li>
  );
}

function actionsOf({ tool, results }: LoggedCall): ActionResult[] {
  return tool === 'execute_action' && Array.isArray(results) ? results : [];
}
