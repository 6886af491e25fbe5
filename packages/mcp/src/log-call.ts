import type { Caller } from './call';
import type { Services } from './services';
import type { Reply, Tool } from './tool';

/** Call this as a call begins. The result adds it to the log of the headless session that it named or opened. */
export function logCall(
  tool: Pick<Tool, 'name'>,
  args: Record<string, unknown>,
  { headless }: Services,
  { client }: Caller,
): (outcome: string, reply: Reply) => void {
  const ts = Date.now();
  const reason = args.reason ?? args.actReason;
  return (outcome, { summary, sessionId, results, images }) => {
    for (const id of new Set([args.sessionId, sessionId].map(String))) {
      headless.touch(id);
      headless.logOf(id)?.append({
        ts,
        tool: tool.name,
        client,
        reason: typeof reason === 'string' ? reason : undefined,
        outcome,
        summary,
        durationMs: Date.now() - ts,
        results,
        pictures: images?.map(({ data }) => data),
      });
    }
  };
}
