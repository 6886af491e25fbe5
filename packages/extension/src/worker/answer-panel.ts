import { problemOf } from '@peek/protocol/host-messages';
import { webOrigin } from '@peek/protocol/origins';
import { MAX_FEED_ITEMS, type Overview } from '@peek/protocol/overview';
import type { PanelState, PanelToWorker } from '../panel/messages';
import { askHost } from './ask-host';
import { deleteSite } from './delete-site';
import { injectPicker, saveMark, startMark } from './marking';
import type { Worker } from './worker';

/** Does what the panel asks. A failure is answered as `{ problem }`. */
export function answerPanel(worker: Worker, message: PanelToWorker): Promise<unknown> {
  return run(worker, message).then(
    (answer) => answer ?? {},
    (error: unknown) => ({ problem: problemOf(error) }),
  );
}

async function run(worker: Worker, message: PanelToWorker): Promise<unknown> {
  switch (message.type) {
    case 'get-state':
      return stateOf(worker, message.tabId);
    case 'get-overview':
      return overviewOf(worker, message.origin, message.sessionId);
    case 'set-site':
      return worker.setSite(message.origin, message.change);
    case 'delete-site':
      return deleteSite(worker, message.origin);
    case 'start-mark':
      return startMark(worker, message.place);
    case 'inject-picker':
      return injectPicker(worker, message.place);
    case 'save-mark':
      return saveMark(worker, message.mark);
  }
}

async function stateOf(worker: Worker, tabId: number | undefined): Promise<PanelState> {
  const { host, outbox, settings, journal } = worker;
  const tab = tabId === undefined ? undefined : await chrome.tabs.get(tabId).catch(() => undefined);
  const origin = webOrigin(tab?.url);
  // A loopback site is on without ever having been set.
  const known = new Set([...Object.keys(settings.sites), ...journal.open().map((open) => open.origin)]);
  const state: PanelState = {
    host: { version: host.version, problem: host.problem, backlogBytes: outbox.size },
    sites: Object.fromEntries(
      [...known].sort().flatMap((each) => (settings.isOn(each) ? [[each, settings.of(each)]] : [])),
    ),
  };
  if (tab?.id === undefined || !origin) return state;
  const session = journal.find({ tabId: tab.id, origin });
  return {
    ...state,
    tab: {
      id: tab.id,
      origin,
      site: settings.of(origin),
      blocked: settings.isBlocked(origin),
      recording: worker.isRecording(tab.id),
      session: session && { id: session.id, counts: session.counts },
    },
  };
}

async function overviewOf(
  { host, agentFeed }: Worker,
  origin?: string,
  sessionId?: string,
): Promise<Overview> {
  const stored = (await askHost(host, { type: 'overview', origin, sessionId })) as Overview;
  const feed = [...stored.feed, ...(sessionId ? agentFeed.of(sessionId) : [])];
  return { ...stored, feed: feed.sort((a, b) => b.ts - a.ts).slice(0, MAX_FEED_ITEMS) };
}
