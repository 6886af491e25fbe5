import type { Counts } from '../worker/tab-session';

const LABELS: [keyof Counts, string][] = [
  ['actions', 'Actions'],
  ['requests', 'Requests'],
  ['errors', 'Errors'],
];

export function SessionCounts({ counts }: { counts: Counts | undefined }) {
  return (
    <dl>
      {LABELS.map(([name, label]) => (
        <div key={name}>
          <dt class="hint">{label}</dt>
          <dd class={name === 'errors' && counts?.errors ? 'bad' : ''}>
            {(counts?.[name] ?? 0).toLocaleString()}
          </dd>
        </div>
      ))}
    </dl>
  );
}
