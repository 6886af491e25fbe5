import { CONSENT_PORT } from '../panel/consent/messages';
import { panelToWorker } from '../panel/messages';
import { isRelayName } from '../relay/relay-name';
import { answerPanel } from './answer-panel';
import { openPanelFrom } from './consent/call-user';
import { takeParked } from './take-parked';
import { Worker } from './worker';

/** Chrome wakes the worker only for the listeners that it adds at once, so they are all here. */

const worker = new Worker();
const started = worker.start();

/** Holds events, in their order, until the worker has read its state back. */
function onceStarted<Args extends unknown[]>(
  handle: (...args: Args) => unknown,
): (...args: Args) => undefined {
  return (...args) => void started.then(() => handle(...args));
}

chrome.runtime.onConnect.addListener((port) => {
  if (!isRelayName(port.name)) return;
  started.then(() => worker.relays.connect(port));
  port.onMessage.addListener(onceStarted((message) => worker.relays.receive(port, message)));
  port.onDisconnect.addListener(() => {
    // Chrome logs an error that nobody has read, and sets one for a page that enters the page cache.
    void chrome.runtime.lastError;
    started.then(() => worker.relays.disconnect(port));
  });
});

chrome.runtime.onConnect.addListener((port) => {
  // A content script's port has its page's origin.
  if (port.name !== CONSENT_PORT || port.sender?.origin !== location.origin) return;
  started.then(() => worker.panels.connect(port));
  port.onMessage.addListener(onceStarted((message) => worker.panels.receive(message)));
  port.onDisconnect.addListener(onceStarted(() => worker.panels.disconnect(port)));
});
chrome.notifications.onClicked.addListener(openPanelFrom);

chrome.runtime.onMessage.addListener((json, sender, respond) => {
  const message = panelToWorker.safeParse(json).data;
  if (!message || sender.origin !== location.origin) return false;
  started.then(() => answerPanel(worker, message)).then(respond);
  return true;
});

chrome.storage.session.onChanged.addListener(
  onceStarted((changes) =>
    takeParked(
      worker,
      Object.fromEntries(Object.entries(changes).map(([key, change]) => [key, change.newValue])),
    ),
  ),
);

chrome.tabs.onRemoved.addListener(
  onceStarted((tabId) => {
    worker.journal.closeTab(tabId);
    worker.missedPages.left(tabId, Date.now());
    worker.panels.tabClosed(tabId);
    worker.pauses.tabClosed(tabId);
    worker.places.setTop(tabId, undefined);
  }),
);
chrome.webNavigation.onCommitted.addListener(
  onceStarted((commit) => {
    if (commit.frameId !== 0) return;
    worker.documents.loadCauses.committed(commit, worker.places.topOf(commit.tabId));
    worker.places.setTop(commit.tabId, commit.url);
    worker.missedPages.committed(commit);
    // A page from the page cache gets no registered script, and may have left while its site was off or paused.
    if (commit.transitionQualifiers.includes('forward_back'))
      worker.injector.attachTab(commit.tabId, commit.url);
  }),
);
chrome.webNavigation.onCreatedNavigationTarget.addListener(
  onceStarted((target) => worker.documents.loadCauses.opened(target)),
);

const { webRequest } = chrome;
const { requests } = worker;
const filter = { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] };
const response = ['responseHeaders', 'extraHeaders'] as const;
webRequest.onBeforeRequest.addListener(
  onceStarted((event) => requests.began(event)),
  filter,
);
webRequest.onSendHeaders.addListener(
  onceStarted((event) => requests.sent(event)),
  filter,
  ['requestHeaders', 'extraHeaders'],
);
webRequest.onHeadersReceived.addListener(
  onceStarted((event) => requests.answered(event)),
  filter,
  [...response],
);
webRequest.onBeforeRedirect.addListener(
  onceStarted((event) => requests.redirected(event)),
  filter,
  [...response],
);
webRequest.onCompleted.addListener(
  onceStarted((event) => requests.completed(event)),
  filter,
  [...response],
);
webRequest.onErrorOccurred.addListener(
  onceStarted((event) => requests.failed(event)),
  filter,
);

chrome.alarms.onAlarm.addListener(onceStarted(() => worker.sweep()));
chrome.alarms.create('sweep', { periodInMinutes: 1 });
// Listening is what starts the worker, and so the host, with the browser.
chrome.runtime.onStartup.addListener(onceStarted(() => worker.sweep()));

chrome.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
