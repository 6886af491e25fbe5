import type { Server } from 'node:net';
import { firstMoment } from '@peek/protocol/first-moment';
import {
  envelopeToHost,
  problemOf,
  versionMismatch,
  type WorkerToHost,
  workerToHost,
} from '@peek/protocol/host-messages';
import { VERSION } from '@peek/protocol/version';
import type { Db } from '@peek/store/db';
import {
  registerHost,
  runningHosts,
  setOffOrigins,
  setOpenSessions,
  unregisterHost,
} from '@peek/store/hosts';
import { endSession } from '@peek/store/ingest';
import { answerQuestion } from './answer-question';
import type { ExtensionPort } from './extension-port';
import { keepStoreBounded } from './keep-store-bounded';
import { salvageEntries } from './salvage-entries';
import { serveSocket } from './serve-socket';
import { socketPath } from './socket-path';
import { storeBatch } from './store-batch';
import { watchBlockedOrigins } from './watch-blocked-origins';

/** Stores what one browser profile records, and passes calls from its socket on to the extension. */
export class Host {
  private profile = '';
  private extensionVersion: string | undefined;
  private server: Server | undefined;

  constructor(
    private readonly db: Db,
    private readonly extension: ExtensionPort,
  ) {}

  /** Throws when the host must give up, so that the extension keeps the message for the next one. */
  receive(json: unknown): void {
    const message = workerToHost.safeParse(json).data;
    if (message) {
      this.handle(message);
      return;
    }
    const envelope = envelopeToHost.safeParse(json).data;
    const mismatch = versionMismatch(
      `The extension (${this.extensionVersion ?? 'of unknown version'}) and the installed peek (${VERSION}) do not understand each other.`,
    );
    if (envelope?.type === 'question')
      this.extension.send({ type: 'answer', id: envelope.id, outcome: { problem: problemOf(mismatch) } });
    // No upgrade would help with this batch, and it would hold up all that follow it.
    else if (envelope && this.extensionVersion === VERSION)
      this.handle({ ...envelope, entries: salvageEntries(envelope.entries) });
    else throw mismatch;
  }

  private handle(message: WorkerToHost): void {
    const { db, extension } = this;
    switch (message.type) {
      case 'hello':
        this.profile = message.profile;
        this.extensionVersion = message.version;
        this.register(message.openSessions);
        watchBlockedOrigins((patterns) => extension.send({ type: 'blocked-origins', patterns }));
        extension.send({ type: 'ready', version: VERSION });
        keepStoreBounded(db);
        break;
      case 'off-origins':
        setOffOrigins(db, this.profile, message.origins);
        break;
      case 'batch':
        if (storeBatch(db, this.profile, message).wasDeleted)
          extension.send({
            type: 'deleted',
            sessionId: message.session.id,
            from: firstMoment(message.entries),
          });
        extension.send({ type: 'ack', n: message.n });
        break;
      case 'end':
        endSession(db, message.sessionId, message.ts);
        extension.send({ type: 'ack', n: message.n });
        break;
      case 'question':
        extension.send({ type: 'answer', id: message.id, outcome: answerQuestion(db, message.question) });
        break;
      case 'reply':
        extension.settle(message.id, message.outcome);
        break;
    }
  }

  /** Sessions end only if the browser hung up. Otherwise their tabs go on, and readers must be told so. */
  close(browserHungUp: boolean): void {
    this.server?.close();
    if (browserHungUp) unregisterHost(this.db, process.pid);
    this.db.close();
  }

  /** The database's write lock keeps two hosts that start at once from taking the same socket. */
  private register(openSessions: string[]): void {
    const { db, profile } = this;
    db.transaction(() => {
      const socket = socketPath(runningHosts(db).map((host) => host.socket));
      this.server = serveSocket(socket, async (request, signal) =>
        request.type === 'host-version' ? { result: VERSION } : this.extension.call(request, signal),
      );
      registerHost(db, { profile, pid: process.pid, socket });
      setOpenSessions(db, profile, openSessions);
    }).immediate();
  }
}
