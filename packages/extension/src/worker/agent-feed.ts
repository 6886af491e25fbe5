import { type FeedItem, MAX_FEED_ITEMS } from '@peek/protocol/overview';
import { LRUCache } from 'lru-cache';
import type { Audit } from './consent/audit';

const MAX_SESSIONS = 100;

/** What agents lately did in each session, or were denied, which no recording holds. */
export class AgentFeed {
  private readonly items = new LRUCache<string, FeedItem[]>({ max: MAX_SESSIONS });

  constructor(audit: Audit) {
    audit.logged.on(({ record: { event, decision, sessionId, client, action, target, outcome } }) => {
      if (event !== 'result' && decision !== 'denied') return;
      const text = `${client}: ${`${action} ${target}`.trim()} → ${decision === 'denied' ? decision : outcome}`;
      const item: FeedItem = {
        sessionId,
        ts: Date.now(),
        kind: 'agent-action',
        text,
        count: 1,
        key: crypto.randomUUID(),
      };
      this.items.set(sessionId, [item, ...this.of(sessionId)].slice(0, MAX_FEED_ITEMS));
    });
  }

  /** Newest first. */
  of(sessionId: string): FeedItem[] {
    return this.items.get(sessionId) ?? [];
  }
}
