import type { PromptSubject } from './agent-prompt';
import type { Retention } from './policy';

/** A line of the side panel's feed: the latest of `count` alike. */
export interface FeedItem extends PromptSubject {
  count: number;
  /** Stays the same when a repeat brings a new id and time. */
  key: string;
  /** A marked element's component and line. */
  source?: string;
}

/** What the side panel shows of the store. */
export interface Overview {
  bytes: number;
  /** Absent while `policy.json` has a fault, under which nothing is pruned. */
  retention?: Retention;
  policyFault?: string;
  /** How many recordings of tabs the site has. */
  recordings: number;
  /** Newest first. */
  feed: FeedItem[];
}

export const MAX_FEED_ITEMS = 50;
