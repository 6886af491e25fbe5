import { LINES_EACH_WAY, type LineQuery } from '@peek/protocol/viewer-calls';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LineRow } from './line-row';
import { useAnswer } from './use-answer';
import { usePlayer } from './use-player';
import type { Viewing } from './viewing';

/** New lines are fetched when the playhead is this close to an end of those that are here. */
const MARGIN = 15;

/** The lines of a pane that are near the playhead, with the latest one kept in view. */
export function FollowingLines({ viewing, ...query }: { viewing: Viewing } & Omit<LineQuery, 'ts'>) {
  const { ask, session, player } = viewing;
  const list = useRef<HTMLDivElement>(null);
  const [around, setAround] = useState(Math.round(player.state.ts));
  const { answer, args, failure } = useAnswer(ask, 'lines', { session, ...query, ts: around });
  const lines = answer ?? [];
  const lastBy = (ts: number): number => lines.findLastIndex((line) => line.ts <= ts);
  const now = usePlayer(player, ({ ts }) => lastBy(ts));

  const before = lastBy(args?.ts ?? 0) + 1;
  const hasEarlier = before === LINES_EACH_WAY;
  const hasLater = lines.length - before === LINES_EACH_WAY;
  const nearEnd = (hasEarlier && now < MARGIN) || (hasLater && now >= lines.length - MARGIN);
  useEffect(() => {
    if (nearEnd && args?.ts === around) setAround(Math.round(player.state.ts));
  });
  useLayoutEffect(() => {
    const [box, line] = [list.current, list.current?.querySelectorAll('li')[Math.max(0, now)]];
    if (!answer || !box || !line) return;
    const top = line.offsetTop - box.scrollTop;
    if (top < 0 || top + line.offsetHeight > box.clientHeight)
      box.scrollTop = line.offsetTop - (box.clientHeight - line.offsetHeight) / 2;
  }, [answer, now]);

  const more = (label: string, ts: number) => (
    <button type="button" class="button quiet more" onClick={() => player.seek(ts)}>
      {label}
    </button>
  );
  return (
    <div id="pane" class="lines" role="tabpanel" aria-labelledby={`${query.pane}-tab`} ref={list}>
      {hasEarlier && more('Go to earlier lines', (lines[0]?.ts ?? 0) - 1)}
      <ol>
        {lines.map((line, at) => (
          <LineRow
            key={line.id}
            line={line}
            viewing={viewing}
            whole={query.pane === 'console'}
            when={at === now ? 'now' : at > now ? 'later' : undefined}
          />
        ))}
      </ol>
      {hasLater && more('Go to later lines', lines.at(-1)?.ts ?? 0)}
      {failure && <p class="empty">{failure}</p>}
      {answer?.length === 0 && (
        <p class="empty">{query.text || query.problemsOnly ? 'No line matches.' : 'None was recorded.'}</p>
      )}
    </div>
  );
}
