import type { FeedItem } from '@peek/protocol/overview';
import { useState } from 'preact/hooks';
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
  tab: PanelTab;
  feed: FeedItem[];
  setSite: SetSite;
}

export function SessionCard({ tab: { id: tabId, origin, site, session }, feed, setSite }: Props) {
  const place = { tabId, origin };
  // A draft keeps its own tab, since the user may look at another while writing.
  const [draft, setDraft] = useState<{ start: MarkStart; place: typeof place }>();
  const markButton = useFocus<HTMLButtonElement>(draft);
  const { problem, run } = useTask();
  const mark = () =>
    run(async () => setDraft({ place, start: await askWorker({ type: 'start-mark', place }) }));
  return (
    <section>
      <div class="heading">
        <h2>This session</h2>
        {session && <code>{session.id}</code>}
      </div>
      <SessionCounts counts={session?.counts} />
      {draft ? (
        <MarkForm {...draft} close={() => setDraft(undefined)} />
      ) : (
        <div class="buttons">
          <button ref={markButton} type="button" class="primary" disabled={site.paused} onClick={mark}>
            Mark this
          </button>
          <button type="button" onClick={() => setSite(origin, { paused: !site.paused })}>
            {site.paused ? 'Resume' : 'Pause'}
          </button>
        </div>
      )}
      <ProblemText problem={problem} />
      {site.paused && <p class="hint">No tab of this site is recorded until you resume. Agents see a gap.</p>}
      <Feed items={feed} />
    </section>
  );
}
