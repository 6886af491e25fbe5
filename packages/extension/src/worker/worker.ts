import type { Site } from '@peek/protocol/sites';
import { VERSION } from '@peek/protocol/version';
import { AgentSpans } from './acting/agent-spans';
import { Suggestions } from './acting/suggestions';
import { Turns } from './acting/turns';
import { AgentFeed } from './agent-feed';
import { AssetKeeper } from './assets/asset-keeper';
import { showBadge } from './badge';
import { answerCalls } from './calls';
import { Consent } from './consent/consent';
import { ConsentPanels } from './consent/consent-panels';
import { Disk } from './disk';
import { Documents } from './documents';
import { HostLink } from './host-link';
import { Injector } from './injector';
import { Journal } from './journal';
import { MissedPages } from './missed-pages';
import { OffList } from './off-list';
import { Outbox } from './outbox';
import { Pauses } from './pauses';
import { Relays } from './relays';
import { OpenHops } from './requests/open-hops';
import { RequestPlaces } from './requests/request-places';
import { RequestWatcher } from './requests/request-watcher';
import { SessionEnds } from './session-ends';
import { SiteSettings } from './site-settings';
import type { TabSession } from './tab-session';
import { takeParked } from './take-parked';

/** The worker's parts, and how they follow one another. */
export class Worker {
  readonly disk = new Disk();
  readonly settings = new SiteSettings();
  readonly outbox = new Outbox(this.disk);
  readonly journal = new Journal(this.disk, this.outbox);
  readonly agentSpans = new AgentSpans();
  readonly documents = new Documents(this.disk, this.journal, this.settings, this.agentSpans);
  readonly relays = new Relays(this.documents, this.journal);
  readonly assets = new AssetKeeper(this.journal, this.outbox);
  readonly places = new RequestPlaces(this.settings);
  private readonly openHops = new OpenHops(this.disk, this.journal);
  readonly requests = new RequestWatcher(this.places, this.journal, this.assets, this.openHops, (session) =>
    this.settings.of(session.origin).maskTyping || this.journal.typed.isTypingSecret(session)
      ? this.relays.flush(({ tabId }) => tabId === session.tabId, 'sync')
      : undefined,
  );
  readonly missedPages = new MissedPages(this.documents, this.journal, this.settings);
  readonly injector = new Injector(this.settings);
  readonly host: HostLink = new HostLink(this.outbox, () => [
    {
      type: 'hello',
      version: VERSION,
      profile: this.settings.profile,
      openSessions: this.journal.open().map(({ id }) => id),
    },
    this.offList.message,
  ]);
  readonly offList = new OffList(this.settings, this.host);
  readonly pauses: Pauses = new Pauses(this);
  readonly consent = new Consent(this.settings, this.host, this.journal.typed);
  readonly agentFeed = new AgentFeed(this.consent.audit);
  readonly sessionEnds: SessionEnds = new SessionEnds(this);
  readonly turns: Turns = new Turns(this);
  readonly suggestions: Suggestions = new Suggestions(this);
  readonly panels: ConsentPanels = new ConsentPanels(this);

  async start(): Promise<void> {
    const { settings, outbox, journal, documents, relays, assets, host, injector } = this;
    const [kept] = await Promise.all([
      chrome.storage.session.get(null),
      // Relays park their last packets there.
      chrome.storage.session.setAccessLevel({ accessLevel: 'TRUSTED_AND_UNTRUSTED_CONTEXTS' }),
      settings.load(),
      outbox.load(),
      journal.load(),
      documents.load(),
      this.places.load(),
      this.offList.load(),
    ]);
    await this.consent.grants.load(!kept.started);
    this.panels.start();
    settings.startedOff.on((origin) => this.setSite(origin, { level: 0 }));
    journal.interrupted.on((session) => this.restart(session));
    this.sessionEnds.start();
    documents.admitted.on(({ session, entries }) => assets.keepScriptsOf(session, entries));
    relays.resources.on(({ document, resources }) => {
      if (resources.length > 0 && documents.isRecorded(document))
        assets.pageLoaded(journal.sessionAt(document), resources);
    });
    assets.imageLoaded.on(({ tabId, documentId, inFrame, image }) => {
      // A frame with no address of its own has no relay.
      const byTop =
        inFrame && relays.connected((document) => document.documentId === documentId).length === 0;
      relays.tell({ type: 'image', image }, (document) =>
        byTop ? document.top && document.tabId === tabId : document.documentId === documentId,
      );
    });
    relays.met.on((document) => this.pauses.met(document));
    relays.tabChanged.on((tabId) =>
      showBadge(tabId, this.isRecording(tabId), this.consent.prompts.open.length > 0),
    );
    host.received.on((message) => {
      if (message.type === 'ack' && outbox.count === 0) journal.commit();
      if (message.type === 'blocked-origins' && settings.block(message.patterns)) {
        this.stopWhatIsOff();
        injector.attach();
      }
    });
    answerCalls(this);

    // Session storage is empty after the browser or the extension restarts, which no session outlives.
    if (!kept.started) {
      for (const session of journal.open()) journal.abandon(session);
      journal.commit().then(() => chrome.storage.session.set({ started: true }));
    }
    await this.openHops.load(kept);
    takeParked(this, kept);
    this.missedPages.start();
    host.connect();
    injector.register().then(() => injector.attach());
  }

  isRecording(tabId: number): boolean {
    return this.relays.connected((document) => document.top && document.tabId === tabId).length > 0;
  }

  /** Takes effect in open tabs too. */
  async setSite(origin: string, change: Partial<Site>): Promise<void> {
    const { settings, relays, injector } = this;
    // What a page did before the pause is still wanted.
    if (change.paused)
      await relays.flush((document) => [document.origin, document.ownOrigin].includes(origin));
    const wasRecorded = settings.records(origin);
    await settings.set(origin, change.level === 0 ? { ...change, paused: false } : change);
    this.pauses.follow(origin);
    if (change.maskTyping === false) await this.journal.typed.forgetWords(origin);
    this.offList.send();
    await injector.register();
    if (settings.records(origin)) {
      relays.tell(
        { type: 'mask-typing', on: settings.of(origin).maskTyping },
        (document) => document.ownOrigin === origin,
      );
      if (!wasRecorded) await injector.attach(origin);
    } else this.stopWhatIsOff();
  }

  /** Runs every minute, and catches up with what happened while no worker ran. */
  async sweep(): Promise<void> {
    const { journal, documents, relays } = this;
    const sessions = journal.open();
    const tabIds = new Set((await chrome.tabs.query({})).map((tab) => tab.id));
    for (const { tabId } of sessions) if (!tabIds.has(tabId)) journal.closeTab(tabId);
    journal.sweep();
    const connected = new Set(relays.connected(() => true));
    documents.sweep(tabIds, (document) => connected.has(document));
    await journal.commit();
    await this.disk.shred();
  }

  private stopWhatIsOff(): void {
    const { settings, journal, relays, documents } = this;
    relays.tell({ type: 'stop' }, (document) => !documents.isRecorded(document));
    for (const session of journal.open()) if (!settings.isOn(session.origin)) journal.end(session);
  }

  private restart(session: TabSession): void {
    const { tabId, origin } = session;
    this.assets.forget(session);
    this.relays.tell(
      { type: 'restart' },
      (document) => document.tabId === tabId && document.origin === origin,
    );
  }
}
