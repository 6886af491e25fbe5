import type { PeekError } from '@peek/protocol/errors';
import type { Level } from '@peek/protocol/sites';
import { type ConsentState, consentToWorker } from '../../panel/consent/messages';
import { tabClosed } from '../acting/frames';
import type { Worker } from '../worker';
import { callUser } from './call-user';
import { denial } from './denials';

/** The open side panels, which alone can grant anything, and what follows from what the user does there. */
export class ConsentPanels {
  private readonly ports = new Set<chrome.runtime.Port>();
  private calling = Promise.resolve();

  constructor(private readonly worker: Worker) {}

  start(): void {
    const { consent, turns, settings, offList } = this.worker;
    for (const source of [consent.grants, consent.prompts, turns, offList])
      source.changed.on(() => this.tell());
    consent.prompts.changed.on(() => this.call());
    settings.levelChanged.on((origin) => this.followLevel(origin));
    this.revokeBeyondLevel();
  }

  connect(port: chrome.runtime.Port): void {
    this.ports.add(port);
    this.tell();
    this.call();
  }

  disconnect(port: chrome.runtime.Port): void {
    this.ports.delete(port);
    this.call();
  }

  async receive(json: unknown): Promise<void> {
    const { consent } = this.worker;
    const message = consentToWorker.safeParse(json).data;
    if (message?.type === 'answer') consent.prompts.answer(message.id, message.answer);
    if (message?.type === 'revoke')
      await consent.grants.revoke(
        ({ origin, action }) => origin === message.origin && action === message.action,
      );
    if (message?.type === 'set-level') await this.setLevel(message.tabId, message.origin, message.level);
    if (message?.type === 'stop') this.stop();
    this.tell();
  }

  /** Ends all that any agent is doing, or has been let do without asking. */
  stop(): void {
    const { consent, turns, suggestions } = this.worker;
    turns.end(() => true, denial('stopped'));
    consent.prompts.dismiss(() => true, denial('stopped'));
    consent.tokens.clear();
    consent.loans.clear();
    consent.grants.end(() => true);
    consent.grants.revoke(() => true);
    suggestions.clear(() => true);
  }

  /** Ends what agents are doing or asking on a site that has just been paused. */
  paused(origin: string): void {
    this.interrupt(origin, denial('paused'));
    this.worker.suggestions.clear((place) => place.origin === origin);
  }

  tabClosed(tabId: number): void {
    const { grants, prompts } = this.worker.consent;
    if (grants.tabGrants.some((grant) => grant.tabId === tabId)) grants.end((grant) => grant.tabId === tabId);
    prompts.dismiss((prompt) => prompt.tabId === tabId && !prompt.onLoan, tabClosed());
  }

  /** Level 4 lies over the site's own level, which holds in other tabs, and here again once it ends. */
  private async setLevel(tabId: number, origin: string, level: Level): Promise<void> {
    const { worker } = this;
    const { grants } = worker.consent;
    if (level === 4) {
      const turnedOn = worker.settings.of(origin).level === 0 && worker.setSite(origin, { level: 1 });
      await Promise.all([turnedOn, grants.raise(tabId, origin)]);
      return;
    }
    await Promise.all([grants.end((grant) => grant.origin === origin), worker.setSite(origin, { level })]);
  }

  private followLevel(origin: string): void {
    const { consent, settings, suggestions } = this.worker;
    const { level } = settings.of(origin);
    const isThere = (place: { origin: string }): boolean => place.origin === origin;
    consent.tokens.clear();
    this.revokeBeyondLevel();
    if (level < 3) this.interrupt(origin, denial('level_changed'));
    if (level < 2) suggestions.clear(isThere);
    if (level < 1) {
      consent.grants.end(isThere);
      for (const [loan, place] of consent.loans) if (isThere(place)) consent.loans.delete(loan);
    }
    this.tell();
  }

  private revokeBeyondLevel(): void {
    const { consent, settings } = this.worker;
    consent.grants.revoke(
      ({ origin, action }) => settings.of(origin).level < (action === 'rerun_login' ? 1 : 3),
    );
  }

  private interrupt(origin: string, why: PeekError): void {
    const { consent, turns } = this.worker;
    turns.end((place) => place.origin === origin, why);
    consent.prompts.dismiss(
      (prompt) => prompt.origin === origin || prompt.steps.some((step) => step.frameOrigin === origin),
      why,
    );
  }

  /** A choice of level changes both the site and the grants. Told in between, a panel would flick back to the old one. */
  private tell(): void {
    queueMicrotask(() => this.postState());
  }

  private postState(): void {
    const { consent, turns, offList } = this.worker;
    const state: ConsentState = {
      granted: consent.granted,
      prompts: consent.prompts.open,
      acting: turns.acting(),
      lent: [...new Set([...consent.loans.values()].map(({ origin }) => origin))],
      closing: offList.pending,
    };
    for (const port of this.ports) {
      try {
        port.postMessage(state);
      } catch {
        // The panel has just closed.
      }
    }
  }

  private call(): void {
    this.calling = this.calling.then(() => callUser(this.worker, this.ports.size > 0)).catch(console.warn);
  }
}
