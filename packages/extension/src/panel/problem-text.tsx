import type { Problem } from '@peek/protocol/host-messages';

/** What went wrong, and the cure, with its commands set as code. */
export function ProblemText({ problem }: { problem: Pick<Problem, 'message' | 'next'> | undefined }) {
  if (!problem) return null;
  return (
    <div role="alert">
      <p class="warning">{problem.message}</p>
      <p>
        {problem.next.split('`').map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part))}
      </p>
    </div>
  );
}
