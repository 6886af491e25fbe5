import { agentPrompt } from '@peek/protocol/agent-prompt';
import type { FeedItem } from '@peek/protocol/overview';
import { clip } from '@peek/protocol/text';
import { useId, useState } from 'preact/hooks';
import { formatTime } from './format';

const FOLDED_ITEMS = 5;
const SHOWN_CHARS = 180;
const COPIED_MS = 2_000;

const KINDS: Partial<Record<FeedItem['kind'], [label: string, tone: string]>> = {
  error: ['Error', 'bad'],
  'failed-request': ['Failed request', 'caution'],
  marker: ['Your mark', 'good'],
  'agent-action': ['Agent action', 'agent'],
};

export function Feed({ items }: { items: FeedItem[] }) {
  const [unfolded, setUnfolded] = useState(false);
  if (items.length === 0)
    return <p class="hint ruled">Errors, failed requests and agent actions will show here.</p>;
  return (
    <>
      <ol class="feed" aria-label="Feed, newest first">
        {items.slice(0, unfolded ? undefined : FOLDED_ITEMS).map((item) => (
          <Line key={item.key} item={item} />
        ))}
      </ol>
      {items.length > FOLDED_ITEMS && (
        <button type="button" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? 'Show fewer' : `Show ${items.length - FOLDED_ITEMS} more`}
        </button>
      )}
    </>
  );
}

function Line({ item }: { item: FeedItem }) {
  const [label, tone] = KINDS[item.kind] ?? [];
  const [outcome, setOutcome] = useState('');
  const textId = useId();
  const copy = async (): Promise<void> => {
    setOutcome(
      await navigator.clipboard.writeText(agentPrompt(item)).then(
        () => 'Copied',
        () => 'Not copied',
      ),
    );
    setTimeout(() => setOutcome(''), COPIED_MS);
  };
  return (
    <li class="ruled">
      <div class="heading">
        <strong class={`status ${tone}`}>
          {label}
          {item.count > 1 && ` ×${item.count.toLocaleString()}`}
        </strong>
        <span class="hint">{formatTime(item.ts)}</span>
      </div>
      <p id={textId}>{clip(item.text, SHOWN_CHARS)}</p>
      {item.source && <p class="hint">{item.source}</p>}
      <div class="heading">
        <button type="button" class="link" aria-describedby={textId} onClick={copy}>
          Copy prompt for my agent
        </button>
        <span class="hint" aria-live="polite">
          {outcome}
        </span>
      </div>
    </li>
  );
}
