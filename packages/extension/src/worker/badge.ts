const RECORDING_RED = '#c5221f';

export async function showBadge(tabId: number, recorded: boolean): Promise<void> {
  try {
    await Promise.all([
      chrome.action.setBadgeText({ tabId, text: recorded ? 'REC' : '' }),
      chrome.action.setBadgeBackgroundColor({ tabId, color: RECORDING_RED }),
      chrome.action.setTitle({ tabId, title: recorded ? 'peek is recording this tab' : 'Open peek' }),
    ]);
  } catch {
    // The tab has closed.
  }
}
