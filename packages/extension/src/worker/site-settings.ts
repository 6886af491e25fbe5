import { type Site, type Sites, siteOf } from '@peek/protocol/sites';

/** The user's level for each origin. Only the side panel changes it. */
export class SiteSettings {
  sites: Sites = {};
  /** Tells this browser profile's recordings and host from another's. */
  profile = '';

  async load(): Promise<void> {
    const stored = await chrome.storage.local.get<{ sites?: Sites; profile?: string }>(['sites', 'profile']);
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
    return origin !== undefined && this.of(origin).level > 0;
  }

  /** The origins that the user turned off. One that was never on has no recordings to close. */
  offOrigins(): string[] {
    return Object.keys(this.sites).filter((origin) => !this.isOn(origin));
  }

  async set(origin: string, change: Partial<Site>): Promise<void> {
    this.sites = { ...this.sites, [origin]: { ...this.of(origin), ...change } };
    await chrome.storage.local.set({ sites: this.sites });
  }
}
