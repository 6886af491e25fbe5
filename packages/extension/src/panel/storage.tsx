import type { Overview } from '@peek/protocol/overview';
import { describeRetention } from '@peek/protocol/policy';
import { plural } from '@peek/protocol/text';
import { useState } from 'preact/hooks';
import { askWorker } from './ask-worker';
import { formatBytes } from './format';
import { ProblemText } from './problem-text';
import { useFocus } from './use-focus';
import { useTask } from './use-task';

interface Props {
  overview: Overview;
  origin: string | undefined;
  connected: boolean;
  onDeleted(): Promise<void>;
}

export function Storage({ overview: { bytes, retention, recordings }, origin, connected, onDeleted }: Props) {
  const [step, setStep] = useState<'asking' | 'deleted'>();
  const safeButton = useFocus<HTMLButtonElement>(step);
  const { busy, problem, run } = useTask([step, connected]);
  const remove = (site: string): void =>
    run(async () => {
      await askWorker({ type: 'delete-site', origin: site });
      await onDeleted();
      setStep('deleted');
    });
  return (
    <section>
      <div class="heading">
        <h2>Storage</h2>
        <p class="hint">{formatBytes(bytes)} in use</p>
      </div>
      <p class="hint">
        {retention
          ? `Keeps up to ${describeRetention(retention)}. The oldest go first, never a live, marked or imported one.`
          : 'Nothing is pruned until policy.json is mended.'}
      </p>
      {origin && step === 'asking' && (
        <>
          <p class="warning" id="delete-question">
            Delete {plural(recordings, 'recording')} of {origin}, with any marks? This cannot be undone.
          </p>
          <div class="buttons">
            <button
              type="button"
              class="danger"
              aria-describedby="delete-question"
              onClick={() => remove(origin)}
            >
              {busy ? 'Deleting' : 'Delete'}
            </button>
            <button
              ref={safeButton}
              type="button"
              aria-describedby="delete-question"
              onClick={() => setStep(undefined)}
            >
              Keep
            </button>
          </div>
        </>
      )}
      {step === 'deleted' && <p role="status">This site's earlier recordings are deleted.</p>}
      {step !== 'asking' && recordings > 0 && (
        <button ref={safeButton} type="button" onClick={() => setStep('asking')}>
          Delete this site's recordings
        </button>
      )}
      <ProblemText problem={problem} />
    </section>
  );
}

export function PolicyFault({ fault }: { fault: string | undefined }) {
  if (!fault) return null;
  return (
    <section class="problem">
      <h2>policy.json has a fault</h2>
      <ProblemText
        problem={{ message: fault, next: 'Mend or delete the file. Until then agents cannot act.' }}
      />
    </section>
  );
}
