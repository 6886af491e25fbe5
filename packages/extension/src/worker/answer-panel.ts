import { webOrigin } from '@peek/protocol/origins';
import type { PanelState, PanelToWorker } from '../panel/messages';
import type { Worker } from './worker';

/** Does what the panel asks, and tells it how things stand for its tab. */
export async function answerPanel(worker: Worker, message: PanelToWorker): Promise<PanelState> {
  const { host, outbox, settings, journal } = worker;
  if (message.type === 'set-site') await worker.setSite(message.origin, message.change);
  const tab =
    message.tabId === undefined ? undefined : await chrome.tabs.get(message.tabId).catch(() => undefined);
  const origin = webOrigin(tab?.url);
  const state: PanelState = {
    host: { version: host.version, problem: host.problem, backlogBytes: outbox.size },
  };
  if (tab?.id === undefined || !origin) return state;
  const session = journal.find({ tabId: tab.id, origin });
  return {
    ...state,
    tab: {
      id: tab.id,
      origin,
      site: settings.of(origin),
      recording: worker.isRecording(tab.id),
      session: session && { id: session.id, counts: session.counts },
    },
  };
}
