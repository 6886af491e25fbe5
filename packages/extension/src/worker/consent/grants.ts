import type { Granted, TabGrant } from '@peek/protocol/gate';
import type { Allowance } from '../../panel/consent/messages';
import { Signal } from '../signal';
import { clockSetbacks } from './clock-setbacks';

const LEVEL_4_MS = 60 * 60_000;
const CLOCK_CHECK_MS = 5_000;

type Kept = Omit<Granted, 'sites'>;

/** What the user has granted beyond a site's level: level 4 in a tab, and remembered allowances. */
export class Grants implements Kept {
  readonly changed = new Signal();
  tabGrants: TabGrant[] = [];
  allowances: Kept['allowances'] = {};
  private setbacks = clockSetbacks();

  /** Chrome numbers its tabs afresh after a restart. */
  async load(restarted: boolean): Promise<void> {
    const { tabGrants = [], allowances = {} } = await chrome.storage.local.get<Partial<Kept>>([
      'tabGrants',
      'allowances',
    ]);
    // One that ends further off than any can was given before the clock was set back.
    const timely = tabGrants.filter(({ until }) => until <= Date.now() + LEVEL_4_MS);
    await this.save({ tabGrants: restarted ? [] : timely, allowances });
    setInterval(() => this.watchClock(), CLOCK_CHECK_MS);
  }

  /** Level 4 ends when the clock is set back, since it would otherwise last that much longer. */
  watchClock(): void {
    const before = this.setbacks;
    this.setbacks = clockSetbacks();
    if (this.setbacks !== before) this.end(() => true).catch(console.warn);
  }

  raise(tabId: number, origin: string): Promise<void> {
    this.watchClock();
    const others = this.tabGrants.filter((grant) => grant.tabId !== tabId || grant.origin !== origin);
    return this.save({ tabGrants: [...others, { tabId, origin, until: Date.now() + LEVEL_4_MS }] });
  }

  end(which: (grant: TabGrant) => boolean): Promise<void> {
    return this.save({
      tabGrants: this.tabGrants.filter((grant) => !which(grant) && grant.until > Date.now()),
    });
  }

  allow({ origin, action }: Allowance): Promise<void> {
    const actions = new Set(this.allowances[origin]).add(action);
    return this.save({ allowances: { ...this.allowances, [origin]: [...actions] } });
  }

  revoke(which: (allowance: Allowance) => boolean): Promise<void> {
    const left = Object.entries(this.allowances).map(
      ([origin, actions]) => [origin, actions.filter((action) => !which({ origin, action }))] as const,
    );
    return this.save({ allowances: Object.fromEntries(left.filter(([, actions]) => actions.length > 0)) });
  }

  /** In local storage, since content scripts can write to session storage. */
  private save(change: Partial<Kept>): Promise<void> {
    Object.assign(this, change);
    this.changed.emit();
    return chrome.storage.local.set(change);
  }
}
