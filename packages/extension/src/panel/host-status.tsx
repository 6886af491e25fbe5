import { formatBytes } from './format';
import type { PanelState } from './messages';
import { ProblemText } from './problem-text';

type Props = Pick<PanelState, 'host'>;

export function HostStatus({ host }: Props) {
  const [tone, text] = host.problem
    ? ['bad', 'Not connected']
    : host.version
      ? ['good', 'Connected']
      : ['', 'Connecting'];
  return (
    <p class={`status ${tone}`} role="status">
      {text}
    </p>
  );
}

export function HostProblem({ host: { problem, backlogBytes } }: Props) {
  if (!problem) return null;
  return (
    <section class="problem">
      <h2>Your agent cannot see new recordings</h2>
      <ProblemText problem={problem} />
      {backlogBytes >= 1_000 && (
        <p class="hint">{formatBytes(backlogBytes)} are kept in the browser until then.</p>
      )}
    </section>
  );
}
