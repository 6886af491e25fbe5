import type { Counts } from '../worker/tab-session';

const LABELS: [keyof Counts, string][] = [
  ['actions', 'Actions'],
  ['requests', 'Requests'],
  ['errors', 'Errors'],
];

export function SessionCounts({ session: { id, counts } }: { session: { id: string; counts: Counts } }) {
  return (
    <section>
      <div class="heading">
        <h2>This session</h2>
        <code>{id}</code>
      </div>
      <dl>
        {LABELS.map(([name, label]) => (
          <div key={name}>
            <dt class="hint">{label}</dt>
            <dd class={name === 'errors' && counts.errors > 0 ? 'bad' : ''}>
              {counts[name].toLocaleString()}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
