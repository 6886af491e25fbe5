import type { HeadlessSession } from '@peek/headless/session/session';
import { flushTabs, type Lag } from '@peek/host/flush';
import type { SessionInfo, TimeWindow } from '@peek/protocol/rows';
import { serverOutputStored } from '@peek/store/await-server-output';
import type { Gap, Recording } from '@peek/store/recording';
import { type Access, findSession, openRecording } from '@peek/store/sessions';
import type { Services } from './services';

/** About as much as a person would scroll through in a terminal. */
const UNCUT_CHARS = 40_000;

export interface Caller extends Access {
  /** The agent's own name for itself, or `cli`. */
  client: string;
  signal?: AbortSignal;
  /** The reply's budget. A command has none. */
  maxChars?: number;
  onProgress?: (message: string, done?: number, total?: number) => void;
}

/** One call of one tool. */
export class Call {
  readonly client: string;
  readonly access: Access;
  /** For a tool that chooses what to tell, rather than leave the cut to paging. */
  readonly maxChars: number;
  private readonly windows = new Map<Recording, TimeWindow>();
  private readonly lags = new Map<Recording, Gap>();

  constructor(
    readonly services: Services,
    private readonly caller: Caller,
    /** Aborts when the client cancels or the call's time is up. */
    readonly signal: AbortSignal,
    /** When its time is up, in epoch milliseconds: a long job stops before it, with what it has. */
    readonly deadline: number,
  ) {
    this.client = caller.client;
    this.access = { asOwner: caller.asOwner };
    this.maxChars = caller.maxChars ?? UNCUT_CHARS;
  }

  progress(message: string, done?: number, total?: number): void {
    this.caller.onProgress?.(message, done, total);
  }

  /** Opens a session of any source, flushed if it is live. The reply will list the gaps between `from` and `to`. */
  async recording({ sessionId, from, to }: TimeWindow & { sessionId?: string }): Promise<Recording> {
    const headless = await (await this.running(sessionId))?.view();
    const recording = headless?.recording ?? (await this.stored(sessionId));
    this.covers(recording, { from, to });
    await serverOutputStored(recording);
    return recording;
  }

  /** The headless session of that id, to be read. One on a borrowed login is closed to agents once the loan has ended. */
  async running(sessionId: string | undefined): Promise<HeadlessSession | undefined> {
    const session = this.services.headless.find(sessionId);
    if (session) await this.services.logins.loanOf(session)?.require(this);
    return session;
  }

  /** Has one live tab, or every one, store what it has recorded so far. */
  flush(only?: SessionInfo): Promise<Lag> {
    return flushTabs(this.services.db(), only, this.signal);
  }

  /** Narrows the window that the reply speaks of, once the tool knows it. */
  covers(recording: Recording, window: TimeWindow): void {
    this.windows.set(recording, window);
  }

  gaps(): Gap[] {
    return [...this.windows].flatMap(([recording, window]) => {
      const lag = this.lags.get(recording);
      return [...recording.gaps(window), ...(lag && (window.to ?? Infinity) >= lag.ts ? [lag] : [])];
    });
  }

  private async stored(sessionId = 'latest'): Promise<Recording> {
    // Which session is the latest, and whether a new one exists, is known only once every tab is flushed.
    const named = sessionId === 'latest' ? undefined : findSession(this.services.db(), sessionId);
    const lag = !named || named.live || named.cutOff ? await this.flush(named) : undefined;
    const recording = openRecording(this.services.db(), sessionId, this.access);
    const gap = lag?.(recording.info);
    if (gap) this.lags.set(recording, gap);
    return recording;
  }
}
