import { HOST_NAME } from '@peek/protocol/extension';
import {
  type HostToWorker,
  hostToWorker,
  type Problem,
  type WorkerToHost,
} from '@peek/protocol/host-messages';
import { joinParts, splitMessage } from '@peek/protocol/message-parts';
import type { Outbox } from './outbox';
import { portProblem } from './port-problem';
import { Signal } from './signal';

const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 3_000;

/** The native port: starts the host, starts it again when it goes, and feeds it the outbox. */
export class HostLink {
  readonly received = new Signal<HostToWorker>();
  readonly lost = new Signal();
  /** The host's version, while it is connected. */
  version: string | undefined;
  /** Why nothing is being stored. */
  problem: Problem | undefined;
  private port: chrome.runtime.Port | undefined;
  private retryMs = FIRST_RETRY_MS;

  constructor(
    private readonly outbox: Outbox,
    private readonly greeting: () => WorkerToHost[],
  ) {
    outbox.changed.on(() => this.pump());
  }

  connect(): void {
    const port = chrome.runtime.connectNative(HOST_NAME);
    let reported: Problem | undefined;
    this.port = port;
    port.onMessage.addListener(
      joinParts((json) => {
        const message = hostToWorker.parse(json);
        if (message.type === 'problem') reported = message.problem;
        else this.receive(message);
      }),
    );
    port.onDisconnect.addListener(() => {
      const cause = portProblem(chrome.runtime.lastError?.message);
      this.problem = reported ?? cause;
      this.port = this.version = undefined;
      this.lost.emit();
      this.outbox.rewind();
      setTimeout(() => this.connect(), this.retryMs);
      this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
    });
    for (const message of this.greeting()) this.send(message);
  }

  /** Dropped while there is no host. What must arrive goes through the outbox or the greeting. */
  send(message: WorkerToHost): void {
    this.post(JSON.stringify(message));
  }

  private receive(message: HostToWorker): void {
    if (message.type === 'ready') this.version = message.version;
    if (message.type === 'ack') this.outbox.acknowledge(message.n);
    // A host on a full disk starts well, and fails at its first batch.
    if (message.type === 'ack' || this.outbox.count === 0) {
      this.problem = undefined;
      this.retryMs = FIRST_RETRY_MS;
    }
    this.pump();
    this.received.emit(message);
  }

  private pump(): void {
    if (!this.version) return;
    for (let json = this.outbox.take(); json; json = this.outbox.take()) this.post(json);
  }

  private post(json: string): void {
    try {
      for (const part of splitMessage(json)) this.port?.postMessage(part);
    } catch {
      // The port has just closed, and its listener is about to hear so.
    }
  }
}
