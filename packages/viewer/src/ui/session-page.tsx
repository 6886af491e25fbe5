import type { Line, Overview } from '@peek/protocol/viewer-calls';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Ask } from '../data/ask';
import { hashOf, type Place } from '../data/place';
import { Player } from '../player/player';
import { clock, dateAndTime } from './clock';
import { CopyButton } from './copy-button';
import { Inspector } from './inspector';
import { Panes } from './panes';
import { Stage } from './stage';
import { Timeline } from './timeline';
import { TopBar } from './top-bar';
import { Transport } from './transport';
import type { Viewing } from './viewing';

/** Browsers refuse a page that changes its address many times a second. */
const ADDRESS_DELAY_MS = 200;

interface Props {
  ask: Ask;
  overview: Overview;
  place: Place;
  hasList: boolean;
}

export function SessionPage({ ask, overview, place, hasList }: Props) {
  const { id: session, title, origin, startedAt, lastAt, live } = overview.info;
  const player = useMemo(() => new Player(ask, overview), [ask, overview]);
  const [row, setRow] = useState(place.row);
  const hash = (): string => hashOf({ session, at: player.state.ts - startedAt, row });

  useEffect(() => () => player.close(), [player]);
  useEffect(() => {
    setRow(place.row);
    player.seek(place.at === undefined ? player.opening : startedAt + place.at);
  }, [player, place, startedAt]);
  useEffect(() => {
    let timer = 0;
    const stop = player.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(() => history.replaceState(null, '', hash()), ADDRESS_DELAY_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  });

  const open = (line: Line): void => {
    if (line.problem || line.kind === 'request') setRow(line.id);
    player.pause();
    player.seek(line.ts);
  };
  const isProblem =
    !row?.startsWith('request-') || [...overview.problems, ...overview.marks].some(({ id }) => id === row);
  const viewing: Viewing = { ask, session, overview, player, row, open };
  return (
    <>
      <TopBar
        hasList={hasList}
        title={title || origin || session}
        facts={[dateAndTime(startedAt), clock(lastAt - startedAt)]}
      >
        {live && (
          <button type="button" class="button" onClick={() => location.reload()}>
            <span class="dot good" />
            Load newer
          </button>
        )}
        <CopyButton icon="link" label="Copy link" text={() => new URL(hash(), location.href).href} />
        <CopyButton
          label="Copy Playwright test"
          text={() => ask('test', { session, id: isProblem ? row : undefined })}
        />
      </TopBar>
      <main class="session-page">
        <section class="replay card" aria-label="Replay">
          <Stage {...viewing} />
          <Transport {...viewing} />
          <Timeline {...viewing} />
        </section>
        <Inspector {...viewing} />
        <Panes {...viewing} />
      </main>
    </>
  );
}
