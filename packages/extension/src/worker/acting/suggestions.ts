import { auditDraft } from '@peek/protocol/audit-draft';
import type { CallParams, CallResult } from '@peek/protocol/extension-calls';
import type { Place } from '../tab-session';
import { concealReply } from '../typed/conceal-reply';
import type { Worker } from '../worker';
import { callHands } from './call-page';
import { type Frame, framesOf, topFrame } from './frames';
import { labelCss } from './label-css';
import { locate } from './locate';
import { placeOf } from './place-of';

const SHOWN_MS = 2 * 60_000;
const OWNER = 'suggestion';

/** The one element that an agent points at in each tab. */
export class Suggestions {
  private readonly shown = new Map<Place, () => Promise<unknown>>();

  constructor(private readonly worker: Worker) {}

  async suggest({ target, label, ...asker }: CallParams<'suggest'>): Promise<CallResult<'suggest'>> {
    const { consent, settings } = this.worker;
    const logged = { type: 'suggest', ...target };
    const place = await placeOf(this.worker, 'action', asker, [logged]);
    const { tabId, origin } = place;
    const draft = auditDraft('action', asker, origin, [logged]);
    const { found, record } = await consent.audit.decision(tabId, draft, async () => {
      const policy = await consent.policy();
      const judge = (frameOrigin: string) =>
        consent.judge({ type: 'suggest', ...place, frameOrigin, texts: [] }, policy);
      const verdict = judge(origin);
      const top = await topFrame(place);
      const located = target && (await locate(await framesOf(settings, top), target));
      if (located) judge(located.frame.origin);
      return { basis: verdict.kind === 'allow' ? verdict.basis : '', found: located && { ...located, top } };
    });

    await this.clear((each) => each.tabId === tabId);
    const visible = found ? await this.show(place, found, label && `${asker.client}: ${label}`) : false;
    const [element] = found ? await callHands(found.frame, 'describe', [found.key]) : [];
    await consent.audit.write(tabId, { ...record, event: 'result', outcome: found ? 'shown' : 'cleared' });
    return {
      element: element && concealReply(element, this.worker.journal.typed.at(place)),
      visible,
      tabActive: (await chrome.tabs.get(tabId)).active,
    };
  }

  async clear(which: (place: Place) => boolean): Promise<void> {
    await Promise.all([...this.shown].map(([place, hide]) => which(place) && hide()));
  }

  private async show(
    place: Place,
    { frame, key, top }: { frame: Frame; key: number; top: Frame },
    label?: string,
  ) {
    // An extension's stylesheet is no part of the document, and passes its content security policy.
    const sheet = label
      ? {
          target: { tabId: top.tabId, documentIds: [top.documentId] },
          css: labelCss(label),
          origin: 'USER' as const,
        }
      : undefined;
    const hide = () => {
      clearTimeout(timer);
      this.shown.delete(place);
      return Promise.allSettled([
        callHands(frame, 'mark', OWNER, []),
        sheet && chrome.scripting.removeCSS(sheet),
      ]);
    };
    const timer = setTimeout(hide, SHOWN_MS);
    this.shown.set(place, hide);
    if (sheet) await chrome.scripting.insertCSS(sheet);
    return callHands(frame, 'mark', OWNER, [key]);
  }
}
