import type { TimeWindow } from '@peek/protocol/rows';
import type { Gap, Recording } from '@peek/store/recording';
import { openRecording } from '@peek/store/sessions';
import type { Services } from './services';

export interface Caller {
  /** The agent's own name for itself, or `cli`. */
  client: string;
  signal?: AbortSignal;
  onProgress?: (message: string, done?: number, total?: number) => void;
}

/** One call of one tool. */
export class Call {
  readonly client: string;
  private readonly windows = new Map<Recording, TimeWindow>();

  constructor(
    readonly services: Services,
    private readonly caller: Caller,
    /** Aborts when the client cancels or the call's time is up. */
    readonly signal: AbortSignal,
  ) {
    this.client = caller.client;
  }

  progress(message: string, done?: number, total?: number): void {
    this.caller.onProgress?.(message, done, total);
  }

  /** Opens a session of any source, flushed if it is live. The reply will list the gaps between `from` and `to`. */
  async recording({ sessionId, from, to }: TimeWindow & { sessionId?: string }): Promise<Recording> {
    const recording = openRecording(this.services.db(), sessionId);
    this.covers(recording, { from, to });
    return recording;
  }

  /** Narrows the window that the reply speaks of, once the tool knows it. */
  covers(recording: Recording, window: TimeWindow): void {
    this.windows.set(recording, window);
  }

  gaps(): Gap[] {
    return [...this.windows].flatMap(([recording, window]) => recording.gaps(window));
  }
}
