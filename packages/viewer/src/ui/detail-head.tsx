import { agentPrompt } from '@peek/protocol/agent-prompt';
import type { Line } from '@peek/protocol/viewer-calls';
import { clock } from './clock';
import { CopyButton } from './copy-button';
import { labelOf } from './problem-names';
import type { Viewing } from './viewing';

export function DetailHead({ line, viewing: { session, player } }: { line: Line; viewing: Viewing }) {
  const { id, ts, problem, kind, tag, text, note } = line;
  const title = kind === 'request' ? `${tag} ${text}` : text;
  return (
    <>
      <div class="detail-head">
        <span class={`badge ${problem ?? ''}`}>{problem ? labelOf(line) : 'Request'}</span>
        <span class="hint">at {clock(ts - player.start, true)}</span>
        {problem && (
          <CopyButton
            primary
            label="Copy prompt for my agent"
            text={() =>
              agentPrompt({ sessionId: session, id, ts, kind: problem, text: `${title} ${note ?? ''}` })
            }
          />
        )}
      </div>
      <h2>{title}</h2>
    </>
  );
}
