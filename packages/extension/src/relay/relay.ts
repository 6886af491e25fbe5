import { emit, listen } from '../page/page-events';
import type { RelayToWorker, WorkerToRelay } from './messages';
import { PacketQueue } from './packet-queue';
import { newRelayName } from './relay-name';
import { ResourceWatcher } from './resource-watcher';
import { secretAppOf } from './secret-apps';
import { UnheardRequests } from './unheard-requests';

const RECONNECT_MS = 100;

/** Carries one document's entries from the recorder to the worker, across the worker's restarts. */
export class Relay {
  private readonly name = newRelayName();
  private readonly stopped = new AbortController();
  private readonly queue = new PacketQueue(
    (packet) => this.post({ type: 'packet', packet }),
    () => emit('restart'),
  );
  private readonly unheard = new UnheardRequests(this.queue);
  private readonly resources = new ResourceWatcher(
    (resources) => this.post({ type: 'resources', resources }),
    (from, to) => this.unheard.ended(from, to),
    this.stopped.signal,
  );
  private port: chrome.runtime.Port | undefined;
  private leaving = false;
  /** The markup that would give an app away has been parsed and looked at. */
  private appIsKnown = false;
  /** As the worker last said. */
  private masksTyping: boolean | undefined;

  constructor() {
    const { signal } = this.stopped;
    const on = (type: string, handle: () => void): void =>
      window.addEventListener(type, (event) => event.isTrusted && handle(), { signal, capture: true });
    listen('entries', (entries) => this.take(entries), signal);
    on('pagehide', () => this.leave());
    on('pageshow', () => this.resume());
    // A frozen page could not answer a flush, so it hands everything over and hangs up.
    on('freeze', () => {
      emit('flush');
      this.disconnect();
    });
    on('resume', () => this.wake());
    on('prerenderingchange', () => this.connect());
    this.connect();
    emit('flush');
  }

  /** False too once the extension has been reloaded or removed. */
  get running(): boolean {
    return !this.stopped.signal.aborted && chrome.runtime?.id !== undefined;
  }

  private take(entries: unknown): void {
    if (typeof entries !== 'string') return;
    // An error's scripts must be known to be the page's own by the time that the error arrives.
    this.resources.reportPending();
    if (!this.appIsKnown) this.queue.secretApp ??= secretAppOf(document);
    this.appIsKnown = document.readyState !== 'loading';
    this.queue.add(entries);
    if (this.leaving) this.park();
  }

  private connect(): void {
    // A prerendered page is in no tab yet, and may never be.
    if (this.port || Reflect.get(document, 'prerendering') === true) return;
    if (!this.running) {
      this.stop();
      return;
    }
    // This can add a packet, which must not overtake those that are sent again: the worker would skip them.
    this.resources.reportPending();
    const port = chrome.runtime.connect({ name: this.name });
    this.port = port;
    port.onMessage.addListener((message: WorkerToRelay) => this.receive(message));
    port.onDisconnect.addListener(() => {
      // Chrome logs an error that nobody has read.
      void chrome.runtime.lastError;
      if (this.port !== port) return;
      this.disconnect();
      this.unheard.workerStopped();
      setTimeout(() => this.connect(), RECONNECT_MS);
    });
    this.resources.reportAll();
    for (const packet of this.queue.packets) this.post({ type: 'packet', packet });
  }

  private disconnect(): void {
    if (chrome.runtime?.id) this.port?.disconnect();
    this.port = undefined;
  }

  private post(message: RelayToWorker): void {
    try {
      this.port?.postMessage(message);
    } catch {
      // The port has just closed. Packets are sent again on the next one.
    }
  }

  private receive(message: WorkerToRelay): void {
    switch (message.type) {
      case 'ack':
        this.unheard.acknowledge(message.seq);
        this.queue.acknowledge(message.seq);
        break;
      case 'flush':
        emit('flush');
        this.resources.reportPending();
        this.post({ type: 'flushed' });
        break;
      case 'sync':
        this.post({ type: 'flushed' });
        break;
      case 'restart':
        this.resources.reportAll();
        emit('restart');
        break;
      case 'expire':
        emit('expire');
        break;
      case 'reattach':
        emit('reattach', String(message.from));
        this.resources.reportAll();
        break;
      case 'image':
        this.resources.add([message.image]);
        break;
      case 'mask-typing':
        this.maskTyping(message.on);
        break;
      case 'stop':
        this.stop();
        break;
    }
  }

  private leave(): void {
    emit('flush');
    this.leaving = true;
    this.park();
  }

  /** Chrome closes the port of a page that enters the page cache, without telling the page. */
  private resume(): void {
    if (!this.leaving) return;
    this.leaving = false;
    this.disconnect();
    this.wake();
  }

  /** The user may have masked typing meanwhile, and the page goes on at once. The worker judges what it records. */
  private wake(): void {
    if (!this.masksTyping) this.queue.unmaskedSince ??= Date.now();
    this.connect();
  }

  private maskTyping(on: boolean): void {
    const dropped = on && this.queue.unmaskedSince !== undefined;
    this.masksTyping = on;
    emit('mask-typing', String(on));
    if (dropped) emit('flush');
    this.queue.unmaskedSince = undefined;
    if (dropped) emit('restart');
  }

  /** No acknowledgement can reach a page that is leaving, and storage takes writes while the worker is down. */
  private park(): void {
    if (!this.running || this.queue.packets.length === 0) return;
    chrome.storage.session.set({ [this.name]: this.queue.packets }).catch(() => {
      // Past the storage's quota, the port is the only way.
    });
  }

  private stop(): void {
    if (this.stopped.signal.aborted) return;
    emit('stop');
    this.stopped.abort();
    this.disconnect();
  }
}
