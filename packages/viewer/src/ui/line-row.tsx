import { clip } from '@peek/protocol/text';
import type { Line } from '@peek/protocol/viewer-calls';
import { clock } from './clock';
import type { Viewing } from './viewing';

const BRIEF_CHARS = 160;

interface Props {
  line: Line;
  viewing: Viewing;
  /** Where it stands to the playhead. */
  when?: 'now' | 'later';
  /** Whether long text is shown in full. */
  whole?: boolean;
}

export function LineRow({ line, viewing: { player, overview, row, open }, when, whole }: Props) {
  const { id, ts, kind, tag, text, note, durationMs, excerpt, problem, count = 1 } = line;
  const own = `${overview.info.origin}/`;
  const shown = kind === 'request' && text.startsWith(own) ? text.slice(own.length - 1) : text;
  return (
    <li class={when}>
      <button
        type="button"
        class={`line ${kind} ${problem ?? (tag === 'warn' ? 'warning' : '')}`}
        aria-current={id !== undefined && id === row}
        onClick={() => open(line)}
      >
        <span class="at">{clock(ts - player.start, true)}</span>
        <span class="tag">{tag.replace('-interaction', '').replace('-', ' ')}</span>
        <span class="text" title={text}>
          {whole ? shown : clip(shown, BRIEF_CHARS)}
        </span>
        {count > 1 && <span class="badge">{count}×</span>}
        {note && <span class="note">{note}</span>}
        {durationMs !== undefined && <span class="took">{durationMs} ms</span>}
        {excerpt && <span class="excerpt">{excerpt}</span>}
      </button>
    </li>
  );
}
