import { messageOf, PeekError } from '@peek/protocol/errors';
import { redactText } from '@peek/protocol/redact/text';
import { redactUrl } from '@peek/protocol/redact/url';
import { clip } from '@peek/protocol/text';

/** Other tools that drive the browser answer a dialog at once. One that stays is the user's. */
const DIALOG_STAYS_MS = 1_000;
const MAX_KEPT = 20;

type Params = Record<string, unknown>;

/** Chrome's debugger on one tab, from a batch's first allowed action to its end. */
export class TabDebugger {
  /** What the page did outside its own document: dialogs, popups and downloads. */
  sideEffects: Record<string, Params[]> = {};
  /** Set once a drag has become one of the browser's own. */
  dragData: unknown;
  /** Aborts while a dialog keeps the page from answering. */
  blocked = new AbortController();
  private attaching: Promise<void> | undefined;
  private dialogTimer: number | undefined;

  constructor(
    private readonly tabId: number,
    /** The user pressed Cancel in the bar that Chrome shows meanwhile. */
    private readonly onCancel: () => void,
  ) {}

  attach(): Promise<void> {
    this.attaching ??= this.connect().catch((error: unknown) => {
      this.attaching = undefined;
      throw refused(error);
    });
    return this.attaching;
  }

  send<Result>(method: string, params: Params = {}): Promise<Result> {
    return chrome.debugger.sendCommand({ tabId: this.tabId }, method, params) as Promise<Result>;
  }

  async detach(): Promise<void> {
    await this.attaching?.catch(() => {});
    chrome.debugger.onEvent.removeListener(this.heard);
    chrome.debugger.onDetach.removeListener(this.detached);
    if (this.attaching) await chrome.debugger.detach({ tabId: this.tabId }).catch(() => {});
  }

  private async connect(): Promise<void> {
    chrome.debugger.onEvent.addListener(this.heard);
    chrome.debugger.onDetach.addListener(this.detached);
    await chrome.debugger.attach({ tabId: this.tabId }, '1.3');
    // Without the emulation, a background tab takes input late or never.
    const ready = [
      this.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
      this.send('Page.enable'),
    ];
    await Promise.allSettled(ready);
  }

  private readonly detached = ({ tabId }: chrome.debugger.Debuggee, reason: string): void => {
    if (tabId !== this.tabId) return;
    this.attaching = undefined;
    if (reason === 'canceled_by_user') this.onCancel();
  };

  private readonly heard = ({ tabId }: chrome.debugger.Debuggee, method: string, event?: object): void => {
    if (tabId !== this.tabId) return;
    const params: Params = { ...event };
    switch (method) {
      case 'Input.dragIntercepted':
        this.dragData = params.data;
        break;
      case 'Page.windowOpen':
        this.note('popups', { url: redactUrl(String(params.url)) });
        break;
      case 'Page.downloadWillBegin':
        this.note('downloads', { name: params.suggestedFilename });
        break;
      case 'Page.javascriptDialogOpening': {
        const message = clip(redactText(String(params.message)), 300);
        this.note('dialogs', { type: params.type, message, answer: 'awaits the user' });
        this.dialogTimer = setTimeout(() => this.blocked.abort(), DIALOG_STAYS_MS);
        break;
      }
      case 'Page.javascriptDialogClosed':
        clearTimeout(this.dialogTimer);
        if (this.blocked.signal.aborted) this.blocked = new AbortController();
        Object.assign(this.sideEffects.dialogs?.at(-1) ?? {}, {
          answer: params.result ? 'accepted' : 'dismissed',
        });
        break;
    }
  };

  private note(kind: string, effect: Params): void {
    this.sideEffects[kind] = [...(this.sideEffects[kind] ?? []), { ts: Date.now(), ...effect }].slice(
      -MAX_KEPT,
    );
  }
}

export function refused(error: unknown): PeekError {
  const message = messageOf(error);
  const next = /chrome-extension:\/\//.test(message)
    ? "The page holds another extension's frame, often a password manager's menu. Ask the user to close that or to turn that extension off for this site, then try again."
    : /already attached/i.test(message)
      ? 'Another debugger holds this tab. Ask the user to end it, or to open the page in a new tab.'
      : 'A policy may forbid extensions to debug in this browser. Use a headless session with open_session, or hand the step over with ask_user.';
  return new PeekError(
    'debugger_refused',
    `Chrome refused the debugger that trusted input needs: ${message}`,
    next,
  );
}
