import type { SessionInfo } from '@peek/protocol/rows';
import { plural } from '@peek/protocol/text';
import { useState } from 'preact/hooks';
import type { Ask } from '../data/ask';
import { hashOf } from '../data/place';
import { clock, dateAndTime } from './clock';
import { TopBar } from './top-bar';
import { useAnswer } from './use-answer';

const PAGE = 50;

export function SessionList({ ask }: { ask: Ask }) {
  const [query, setQuery] = useState('');
  const [withErrors, setWithErrors] = useState(false);
  const [shown, setShown] = useState(PAGE);
  const { answer, args, failure } = useAnswer(ask, 'sessions', { query, withErrors, limit: shown + 1 });
  return (
    <>
      <TopBar title="Sessions" />
      <main class="sessions">
        <search class="filters">
          <input
            type="search"
            aria-label="Search sessions"
            placeholder="Search titles, URLs, errors and actions"
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
          <label class="choice">
            <input type="checkbox" checked={withErrors} onChange={() => setWithErrors(!withErrors)} />
            With errors
          </label>
        </search>
        {answer && answer.length > 0 && (
          <ul class="card">
            {answer.slice(0, shown).map((session) => (
              <SessionRow key={session.id} session={session} />
            ))}
          </ul>
        )}
        <p class="empty" role="status">
          {failure}
          {answer?.length === 0 &&
            (args?.query || args?.withErrors
              ? 'No session matches.'
              : 'Nothing has been recorded yet. Open a dev server in a browser that has the peek extension, then reload this page.')}
        </p>
        {answer && answer.length > shown && (
          <button type="button" class="button" onClick={() => setShown(shown + PAGE)}>
            Show more
          </button>
        )}
      </main>
    </>
  );
}

function SessionRow({ session }: { session: SessionInfo }) {
  const { id, title, url, origin, live, source, errorCount, startedAt, lastAt } = session;
  return (
    <li>
      <a class="session" href={hashOf({ session: id })}>
        <span class="session-name">
          <strong class="cut" title={title}>
            {title || origin || id}
          </strong>
          <span class="cut hint" title={url}>
            {url}
          </span>
        </span>
        <span class="badges">
          {live && <span class="badge good">Recording</span>}
          {source === 'import' && <span class="badge">Imported</span>}
          {errorCount > 0 && <span class="badge bad">{plural(errorCount, 'error')}</span>}
        </span>
        <span class="hint length">{clock(lastAt - startedAt)}</span>
        <span class="hint date">{dateAndTime(startedAt)}</span>
      </a>
    </li>
  );
}
