import { type Resource, relayToWorker, type WorkerToRelay } from '../relay/messages';
import type { Documents } from './documents';
import type { Journal } from './journal';
import { documentOf, type RecordedDocument } from './recorded-document';
import { Signal } from './signal';
import type { TabSession } from './tab-session';

const FLUSH_TIMEOUT_MS = 5_000;
/** Pages reconnect to a new worker on a timer, which a background tab runs once a second. */
const RETURN_MS = 1_500;

interface Link {
  port: chrome.runtime.Port;
  document: RecordedDocument;
  flushesAsked: number;
  flushesDone: number;
  /** It let a flush time out, as a page does at a breakpoint or an alert, and has been silent since. */
  stuck: boolean;
}

type Filter = (document: RecordedDocument) => boolean;

/** The ports of the documents that are being recorded. */
export class Relays {
  readonly resources = new Signal<{ document: RecordedDocument; resources: Resource[] }>();
  /** A tab's top page began or ceased to be recorded. */
  readonly tabChanged = new Signal<number>();
  /** A document has connected, whether or not it is to be recorded. */
  readonly met = new Signal<RecordedDocument>();
  private readonly links = new Map<chrome.runtime.Port, Link>();
  private readonly progress = new Signal();

  constructor(
    private readonly documents: Documents,
    private readonly journal: Journal,
  ) {}

  connected(filter: Filter): RecordedDocument[] {
    return this.where(filter).map((link) => link.document);
  }

  connect(port: chrome.runtime.Port): void {
    const sender = documentOf(port);
    if (sender) this.met.emit(sender);
    const document = sender && this.documents.greet(sender);
    if (!document) {
      post(port, { type: 'stop' });
      return;
    }
    this.links.set(port, { port, document, flushesAsked: 0, flushesDone: 0, stuck: false });
    // It hears of no change while it is frozen, or in the page cache.
    post(port, { type: 'mask-typing', on: this.documents.masksTyping(document) });
    // The packets that it parks can only be placed if the next worker knows it.
    this.journal.commit();
    this.progress.emit();
    if (document.top) this.tabChanged.emit(document.tabId);
  }

  disconnect(port: chrome.runtime.Port): void {
    const document = this.links.get(port)?.document;
    this.links.delete(port);
    this.progress.emit();
    if (document?.top) this.tabChanged.emit(document.tabId);
  }

  receive(port: chrome.runtime.Port, json: unknown): void {
    const link = this.links.get(port);
    const message = relayToWorker.safeParse(json).data;
    if (!link || !message) return;
    const { document } = link;
    link.stuck = false;
    if (message.type === 'packet') {
      this.documents.take(document, message.packet);
      const { seq } = message.packet;
      this.journal.commit().then(() => post(port, { type: 'ack', seq }));
    } else if (message.type === 'resources') {
      this.resources.emit({ document, resources: message.resources });
    } else {
      link.flushesDone++;
      this.progress.emit();
    }
  }

  tell(message: WorkerToRelay, filter: Filter): void {
    for (const { port } of this.where(filter)) post(port, message);
  }

  /** In a worker that has only just started, waits for the pages of these sessions to find it. */
  returned(sessions: TabSession[]): Promise<void> {
    const isBack = (session: TabSession): boolean =>
      this.where((document) => this.journal.find(document) === session).length > 0;
    const left = RETURN_MS - performance.now();
    return this.progress.until(() => left <= 0 || sessions.every(isBack), left);
  }

  /** Has pages hand over what they hold. Returns those that did not. */
  async flush(filter: Filter, type: 'flush' | 'sync' = 'flush'): Promise<RecordedDocument[]> {
    const asked = this.where(filter).map((link) => ({ link, turn: ++link.flushesAsked }));
    for (const { link } of asked) post(link.port, { type });
    const waiting = (): Link[] =>
      asked
        .filter(({ link, turn }) => link.flushesDone < turn && this.links.has(link.port))
        .map(({ link }) => link);
    await this.progress.until(() => waiting().every((link) => link.stuck), FLUSH_TIMEOUT_MS);
    for (const link of waiting()) link.stuck = true;
    return waiting().map((link) => link.document);
  }

  private where(filter: Filter): Link[] {
    return [...this.links.values()].filter((link) => filter(link.document));
  }
}

function post(port: chrome.runtime.Port, message: WorkerToRelay): void {
  try {
    port.postMessage(message);
  } catch {
    // The document has gone.
  }
}
