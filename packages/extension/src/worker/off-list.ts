import type { WorkerToHost } from '@peek/protocol/host-messages';
import { askHost } from './ask-host';
import type { HostLink } from './host-link';
import { Signal } from './signal';
import type { SiteSettings } from './site-settings';

/** Mirrors the sites that are off into the database. Until the host has done so, agents can read their recordings. */
export class OffList {
  readonly changed = new Signal();
  /** As the host last stored it. */
  private mirrored: string[] = [];

  constructor(
    private readonly settings: SiteSettings,
    private readonly host: HostLink,
  ) {
    host.received.on((message) => message.type === 'ready' && this.send());
  }

  async load(): Promise<void> {
    const { mirroredOff = [] } = await chrome.storage.local.get<{ mirroredOff?: string[] }>('mirroredOff');
    this.mirrored = mirroredOff;
  }

  /** The sites that are off, and whose recordings are not known to be closed. */
  get pending(): string[] {
    return this.settings.offOrigins().filter((origin) => !this.mirrored.includes(origin));
  }

  get message(): WorkerToHost {
    return { type: 'off-origins', origins: this.settings.offOrigins() };
  }

  async send(): Promise<void> {
    const origins = this.settings.offOrigins();
    // A site that is on again may be open from now on, whether or not an answer comes.
    this.keep(this.mirrored.filter((origin) => origins.includes(origin)));
    if (!this.host.version) return;
    this.host.send(this.message);
    try {
      // The host works in order, so any answer shows that it has stored the list.
      await askHost(this.host, { type: 'policy' });
      this.keep(origins.filter((origin) => this.settings.of(origin).level === 0));
    } catch {
      // The list is sent again when a host is ready.
    }
  }

  private keep(mirrored: string[]): void {
    this.mirrored = mirrored;
    this.changed.emit();
    chrome.storage.local.set({ mirroredOff: mirrored });
  }
}
