import type { Granted, TabGrant } from '@peek/protocol/gate';
import { Signal } from '../signal';

const LEVEL_4_MS = 60 * 60_000;

type Kept = Omit<Granted, 'sites'>;

/** What the user has granted beyond a site's level: level 4 in a tab, and remembered allowances. */
export class Grants implements Kept {
  readonly changed = new Signal();
  tabGrants: TabGrant[] = [];
  allowances: Kept['allowances'] = {};

  /** Chrome numbers its tabs afresh after a restart. */
  async load(restarted: boolean): Promise<void> {
    const { tabGrants = [], allowances = {} } = await chrome.storage.local.get<Partial<Kept>>([
      'tabGrants',
      'allowances',
    ]);
    await this.save({ tabGrants: restarted ? [] : tabGrants, allowances });
  }

  raise(tabId: number, origin: string): Promise<void> {
    const others = this.tabGrants.filter((grant) => grant.tabId !== tabId || grant.origin !== origin);
    return this.save({ tabGrants: [...others, { tabId, origin, until: Date.now() + LEVEL_4_MS }] });
  }

  end(which: (grant: TabGrant) => boolean): Promise<void> {
    return this.save({
      tabGrants: this.tabGrants.filter((grant) => !which(grant) && grant.until > Date.now()),
    });
  }

  setAllowance(origin: string, type: string, allowed: boolean): Promise<void> {
    const others = (this.allowances[origin] ?? []).filter((each) => each !== type);
    return this.save({ allowances: { ...this.allowances, [origin]: allowed ? [...others, type] : others } });
  }

  /** In local storage, since content scripts can write to session storage. */
  private save(change: Partial<Kept>): Promise<void> {
    Object.assign(this, change);
    this.changed.emit();
    return chrome.storage.local.set(change);
  }
}
