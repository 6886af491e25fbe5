import type { Entry } from '@peek/protocol/entries';
import { firstMoment } from '@peek/protocol/first-moment';
import { parseTyped, type Typed } from '@peek/protocol/typed';
import type { Packet } from '../relay/messages';
import type { AgentSpans } from './acting/agent-spans';
import { admitEntries } from './admit-entries';
import type { Disk } from './disk';
import type { Journal } from './journal';
import { LoadCauses } from './load-causes';
import type { RecordedDocument } from './recorded-document';
import { Signal } from './signal';
import type { SiteSettings } from './site-settings';
import type { TabSession } from './tab-session';

/** Documents that have left can come back from the page cache, and send their last packets again. */
const MAX_GONE_PER_TAB = 50;

/** Takes each document's packets into its session, once however often they come. */
export class Documents {
  readonly admitted = new Signal<{ session: TabSession; entries: Entry[] }>();
  /** A document has outlived the session that holds its snapshot, and its entries are in this one. */
  readonly outlived = new Signal<{ session: TabSession; from: number }>();
  readonly loadCauses = new LoadCauses();
  private readonly known = new Map<string, RecordedDocument>();

  constructor(
    private readonly disk: Disk,
    private readonly journal: Journal,
    private readonly settings: SiteSettings,
    private readonly agentSpans: AgentSpans,
  ) {}

  async load(): Promise<void> {
    for (const document of await this.disk.read<RecordedDocument>('documents'))
      this.known.set(document.name, document);
  }

  named(name: string): RecordedDocument | undefined {
    return this.known.get(name);
  }

  heardFrom(documentId: string): boolean {
    return this.known.values().some((document) => document.documentId === documentId && document.seq > 0);
  }

  isRecorded({ origin, ownOrigin }: RecordedDocument): boolean {
    return this.settings.records(origin) && this.settings.records(ownOrigin);
  }

  masksTyping({ ownOrigin }: RecordedDocument): boolean {
    return this.settings.of(ownOrigin).maskTyping;
  }

  /** What is known of a document that has connected, if it is to be recorded. */
  greet(connected: RecordedDocument): RecordedDocument | undefined {
    const document = this.known.get(connected.name) ?? connected;
    if (document.documentId !== connected.documentId || !this.isRecorded(document)) return undefined;
    document.connectedAt = connected.connectedAt;
    this.known.set(document.name, document);
    this.disk.put('documents', document.name, document);
    return document;
  }

  take(document: RecordedDocument, packet: Packet): void {
    if (packet.secretApp) this.settings.startOff(document.ownOrigin, packet.secretApp);
    if (packet.seq <= document.seq || !this.isRecorded(document)) return;
    const typed = parseTyped(packet.entries);
    if (typed) {
      this.remember(typed, document);
      document.seq = packet.seq;
      return;
    }
    const others = [...this.known.values()].filter(
      ({ tabId, documentId }) => tabId === document.tabId && documentId !== document.documentId,
    );
    const entries =
      packet.unmaskedSince && this.masksTyping(document)
        ? [unmaskedGap(packet.unmaskedSince)]
        : admitEntries(packet.entries, document, others);
    this.loadCauses.mark(document, entries);
    this.agentSpans.mark(document.tabId, entries);
    const session = this.journal.sessionAt(document);
    if (document.sessionId && document.sessionId !== session.id)
      this.outlived.emit({ session, from: firstMoment(entries) });
    document.seq = packet.seq;
    document.sessionId = session.id;
    this.disk.put('documents', document.name, document);
    this.journal.append(session, entries, packet.entries.length);
    this.admitted.emit({ session, entries });
  }

  private remember(typed: Typed, document: RecordedDocument): void {
    const { origin, ownOrigin } = document;
    if (typed.secret) this.journal.typed.rememberSecret(typed, document);
    if (!this.settings.of(ownOrigin).maskTyping) return;
    // A frame's entries go into the session of the page around it.
    for (const site of new Set([origin, ownOrigin])) this.journal.typed.rememberWords(typed, site);
  }

  /** Forgets the documents that cannot be heard from again. */
  sweep(tabIds: Set<number | undefined>, isConnected: (document: RecordedDocument) => boolean): void {
    const goneByTab = new Map<number, number>();
    for (const document of [...this.known.values()].sort((a, b) => b.connectedAt - a.connectedAt)) {
      if (isConnected(document)) continue;
      const gone = (goneByTab.get(document.tabId) ?? 0) + 1;
      goneByTab.set(document.tabId, gone);
      if (gone <= MAX_GONE_PER_TAB && (tabIds.has(document.tabId) || this.journal.find(document))) continue;
      this.known.delete(document.name);
      this.disk.delete('documents', document.name);
    }
  }
}

function unmaskedGap(since: number): Entry {
  const to = Date.now();
  const reason = 'the page came back before it had heard that all typing is masked now';
  return { kind: 'gap', ts: Math.min(since, to), to, missing: 'all', reason };
}
