import type { PanelState } from './messages';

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
      <div role="alert">
        <h2>Your agent cannot see new recordings</h2>
        <p>{problem.message}</p>
        <p>
          {problem.next.split('`').map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part))}
        </p>
      </div>
      {backlogBytes > 0 && (
        <p class="hint">
          {Math.ceil(backlogBytes / 1000).toLocaleString()} kB are kept in the browser until then.
        </p>
      )}
    </section>
  );
}
