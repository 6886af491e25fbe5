import type { RecordedDocument } from './recorded-document';
import { pauseGap } from './tab-session';
import type { Worker } from './worker';

interface Missed {
  tabId: number;
  origin: string;
  since: number;
  until?: number;
  /** The session that lists the pause itself, for as long as it lasts. */
  sessionId?: string;
}

/** Turns the user's pauses into gaps, in every session that lacks something because of one. */
export class Pauses {
  /** The tabs that showed a paused site. One may have no session before it is recorded again. */
  private readonly missed = new Set<Missed>();

  constructor(private readonly worker: Worker) {}

  /** Brings a site's sessions, and the agents acting in them, in line with its pause switch. */
  follow(origin: string): void {
    const { settings, journal, relays, panels } = this.worker;
    if (!settings.of(origin).paused) {
      for (const session of journal.open()) journal.resume(session, origin);
      for (const missed of this.missed) if (missed.origin === origin) missed.until ??= Date.now();
      return;
    }
    for (const session of journal.open()) if (session.origin === origin) journal.pause(session, origin);
    for (const document of relays.connected(({ ownOrigin }) => ownOrigin === origin)) this.met(document);
    panels.paused(origin);
  }

  /** Call it for each document that connects, recorded or not. */
  met({ tabId, origin, ownOrigin, top }: RecordedDocument): void {
    const { settings, journal } = this.worker;
    const place = { tabId, origin };
    const missed = this.missed.values().find((each) => each.tabId === tabId && each.origin === origin);
    if (!settings.isOn(origin) || !settings.isOn(ownOrigin)) return;
    if (!top) {
      if (settings.records(origin) && !settings.records(ownOrigin))
        journal.pause(journal.sessionAt(place), ownOrigin);
    } else if (!settings.records(origin)) {
      if (missed) missed.until = undefined;
      else this.missed.add({ ...place, since: Date.now(), sessionId: journal.find(place)?.id });
    } else if (missed) {
      this.missed.delete(missed);
      const session = journal.sessionAt(place);
      if (session.id !== missed.sessionId)
        journal.append(session, [pauseGap(missed.since, missed.until ?? Date.now())]);
    }
  }

  tabClosed(tabId: number): void {
    for (const missed of this.missed) if (missed.tabId === tabId) this.missed.delete(missed);
  }
}
