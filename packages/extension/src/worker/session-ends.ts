import type { Place, TabSession } from './tab-session';
import type { Worker } from './worker';

/** Carries a tab's pages over from a session that has ended, or was deleted, into the next. */
export class SessionEnds {
  private readonly reattaching = new Set<Promise<unknown>>();

  constructor(private readonly worker: Worker) {}

  start(): void {
    const { journal, documents, host, assets } = this.worker;
    journal.ended.on((session) => this.expire(session));
    documents.outlived.on(({ session, from }) => this.reattach(session, from));
    host.received.on((message) => {
      if (message.type !== 'deleted') return;
      const session = journal.open().find(({ id }) => id === message.sessionId);
      if (!session) return;
      assets.forget(session);
      this.reattach(session, message.from ?? Date.now());
    });
  }

  /** Pages that are told in time take their snapshot ahead of the next action. Resolves once they know. */
  async deleted(sessionIds: string[]): Promise<void> {
    const { journal, relays } = this.worker;
    const sessions = journal.open().filter(({ id }) => sessionIds.includes(id));
    for (const session of sessions) this.expire(session);
    await relays.flush((document) => sessions.some((session) => isAt(session)(document)));
  }

  /** Resolves once the pages that were asked for their load have given it. False if none was being waited for. */
  async settled(): Promise<boolean> {
    return (await Promise.all(this.reattaching)).length > 0;
  }

  private expire(session: TabSession): void {
    this.worker.relays.tell({ type: 'expire' }, isAt(session));
  }

  /** Asks every document, since an action in a frame needs the page around it too. */
  private reattach(session: TabSession, from: number): void {
    const { relays, assets } = this.worker;
    relays.tell({ type: 'reattach', from }, isAt(session));
    const done = relays.flush(isAt(session)).then(() => {
      assets.keepScriptsAgain(session, from);
      this.reattaching.delete(done);
    });
    this.reattaching.add(done);
  }
}

function isAt({ tabId, origin }: Place): (other: Place) => boolean {
  return (other) => other.tabId === tabId && other.origin === origin;
}
