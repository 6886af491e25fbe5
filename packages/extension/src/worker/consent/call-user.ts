import { showBadge } from '../badge';
import type { Worker } from '../worker';

const NOTICE = 'prompt:';

/** While a prompt waits, the badge says so in every tab, and so does a notification unless a panel is open. */
export async function callUser(worker: Worker, panelIsOpen: boolean): Promise<void> {
  const tabs = await chrome.tabs.query({});
  const shown = Object.keys(await chrome.notifications.getAll());
  const [prompt] = worker.consent.prompts.open;
  for (const { id } of tabs)
    if (id !== undefined) showBadge(id, worker.isRecording(id), prompt !== undefined);

  const windowId = tabs.find(({ id }) => id === prompt?.tabId)?.windowId ?? tabs[0]?.windowId;
  const notice = prompt && !panelIsOpen ? `${NOTICE}${windowId}:${prompt.id}` : undefined;
  for (const id of shown) if (id.startsWith(NOTICE) && id !== notice) await chrome.notifications.clear(id);
  if (!prompt || !notice || shown.includes(notice)) return;
  await chrome.notifications.create(notice, {
    type: 'basic',
    iconUrl: chrome.runtime.getURL(chrome.runtime.getManifest().icons?.[128] ?? ''),
    title: 'An agent is waiting for you',
    message: `It asks about ${prompt.origin}. Open peek's side panel to answer.`,
    requireInteraction: true,
  });
}

/** Chrome opens a panel only straight from the user's click, so the notification's id holds the window. */
export function openPanelFrom(notice: string): void {
  if (!notice.startsWith(NOTICE)) return;
  const windowId = Number.parseInt(notice.slice(NOTICE.length), 10);
  chrome.sidePanel.open({ windowId }).catch(console.warn);
  chrome.windows.update(windowId, { focused: true }).catch(console.warn);
}
