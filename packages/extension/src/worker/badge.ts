const LOOKS = {
  idle: { text: '', color: '#c5221f', title: 'Open peek' },
  recorded: { text: 'REC', color: '#c5221f', title: 'peek is recording this tab' },
  asking: { text: 'ASK', color: '#2456d6', title: 'An agent is waiting for your answer' },
};

export async function showBadge(tabId: number, recorded: boolean, asking: boolean): Promise<void> {
  const { text, color, title } = LOOKS[asking ? 'asking' : recorded ? 'recorded' : 'idle'];
  try {
    await Promise.all([
      chrome.action.setBadgeText({ tabId, text }),
      chrome.action.setBadgeBackgroundColor({ tabId, color }),
      chrome.action.setTitle({ tabId, title }),
    ]);
  } catch {
    // The tab has closed.
  }
}
