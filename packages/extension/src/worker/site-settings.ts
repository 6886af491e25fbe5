import { isBlocked } from '@peek/protocol/policy';
import { type Site, type Sites, siteOf } from '@peek/protocol/sites';
import { Signal } from './signal';

/** The user's level for each origin. Only the side panel changes it. */
export class SiteSettings {
  readonly levelChanged = new Signal<string>();
  /** A site was turned off because of the app that it serves. */
  readonly startedOff = new Signal<string>();
  sites: Sites = {};
  /** From `policy.json`. Kept, so that it holds before the host has started. */
  private blocked: string[] = [];
  /** Tells this browser profile's recordings and host from another's. */
  profile = '';

  async load(): Promise<void> {
    const stored = await chrome.storage.local.get<{ sites?: Sites; profile?: string; blocked?: string[] }>([
      'sites',
      'profile',
      'blocked',
    ]);
    this.blocked = stored.blocked ?? [];
    this.sites = stored.sites ?? {};
    this.profile = stored.profile ?? crypto.randomUUID();
    if (!stored.profile) await chrome.storage.local.set({ profile: this.profile });
    // Keeps a page's process from writing levels. Chrome before 140 refuses this for local storage.
    chrome.storage.local.setAccessLevel({ accessLevel: 'TRUSTED_CONTEXTS' }).catch(() => {});
  }

  of(origin: string): Site {
    return siteOf(this.sites, origin);
  }

  isOn(origin: string | undefined): origin is string {
    return origin !== undefined && this.of(origin).level > 0 && !this.isBlocked(origin);
  }

  /** Whether tabs that show this origin are recorded now. */
  records(origin: string | undefined): origin is string {
    return this.isOn(origin) && !this.of(origin).paused;
  }

  isBlocked(origin: string): boolean {
    return this.blocked.length > 0 && isBlocked(origin, this.blocked);
  }

  /** The origins that the user turned off. One that was never on has no recordings to close. */
  offOrigins(): string[] {
    return Object.keys(this.sites).filter((origin) => this.of(origin).level === 0);
  }

  async set(origin: string, change: Partial<Site>): Promise<void> {
    this.sites = { ...this.sites, [origin]: { ...this.of(origin), ...change } };
    if (change.level !== undefined) this.levelChanged.emit(origin);
    await chrome.storage.local.set({ sites: this.sites });
  }

  /** Turns off a site that is on only by default. The user's own choice stands. */
  startOff(origin: string, secretApp: string): void {
    if (this.sites[origin]) return;
    this.sites = { ...this.sites, [origin]: { level: 0, maskTyping: false, secretApp } };
    this.startedOff.emit(origin);
  }

  /** Returns whether anything changed. */
  block(patterns: string[]): boolean {
    if (String(patterns) === String(this.blocked)) return false;
    this.blocked = patterns;
    chrome.storage.local.set({ blocked: patterns });
    return true;
  }
}
