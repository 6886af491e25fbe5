import type { FeedItem } from '@peek/protocol/overview';
import { useState } from 'preact/hooks';
import type { Place } from '../worker/tab-session';
import { askWorker } from './ask-worker';
import { Feed } from './feed';
import { MarkForm } from './mark-form';
import type { MarkStart, PanelTab } from './messages';
import { ProblemText } from './problem-text';
import { SessionCounts } from './session-counts';
import { useFocus } from './use-focus';
import type { SetSite } from './use-panel';
import { useTask } from './use-task';

interface Props {
  /** Absent unless the active tab's site is on. */
  tab: PanelTab | undefined;
  feed: FeedItem[];
  setSite: SetSite;
}

export function SessionCard({ tab, feed, setSite }: Props) {
  // A draft keeps its own tab and stays on show, since the user may look at any other while writing.
  const [draft, setDraft] = useState<{ start: MarkStart; place: Place }>();
  const markButton = useFocus<HTMLButtonElement>(draft);
  const { problem, run } = useTask([tab?.id, tab?.origin, tab?.recording]);
  const mark = (place: Place) =>
    run(async () => setDraft({ place, start: await askWorker({ type: 'start-mark', place }) }));
  if (!tab && !draft) return null;
  const paused = tab?.site.paused;
  const inView =
    tab?.id === draft?.place.tabId && tab?.origin === draft?.place.origin && tab?.recording === true;
  return (
    <section>
      {tab && (
        <>
          <div class="heading">
            <h2>This session</h2>
            {tab.session && <code>{tab.session.id}</code>}
          </div>
          <SessionCounts counts={tab.session?.counts} />
        </>
      )}
      {draft && <MarkForm {...draft} inView={inView} close={() => setDraft(undefined)} />}
      {tab && !draft && (
        <div class="buttons">
          <button
            ref={markButton}
            type="button"
            class="primary"
            disabled={paused}
            onClick={() => mark({ tabId: tab.id, origin: tab.origin })}
          >
            Mark this
          </button>
          <button type="button" onClick={() => setSite(tab.origin, { paused: !paused })}>
            {paused ? 'Resume' : 'Pause'}
          </button>
        </div>
      )}
      <ProblemText problem={problem} />
      {paused && (
        <p class="hint">No tab or frame of this site is recorded until you resume. Agents see a gap.</p>
      )}
      {tab && <Feed items={feed} />}
    </section>
  );
}
