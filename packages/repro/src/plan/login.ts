import { DomReader, knownDom } from '@peek/analysis/dom/dom-at';
import { walk } from '@peek/analysis/dom/dom-node';
import { inputType } from '@peek/analysis/dom/fields';
import type { Recording } from '@peek/store/recording';
import { isSecret, type Step } from '../steps/step';

const LOOKED_AT = 30;
const LOGIN_COOKIE = /(^|; )[^=]*(sess|auth|token|jwt|sid|login|user)[^=]*=/i;

export function showsPasswordField(recording: Recording, ts: number): boolean {
  const dom = knownDom(new DomReader(recording), ts);
  return !dom || [...walk(dom.root)].some((node) => inputType(node) === 'password');
}

/** Whether the first page's requests carried a login, which no step makes by typing a password. */
export function needsLogin(recording: Recording, steps: Step[], from: number, to: number): boolean {
  if (steps.some(({ action }) => action[0] !== 'goto' && isSecret(action[1]))) return false;
  const loadedAt = recording.loadAt(from)?.ts ?? from;
  return [
    ...recording.rows('request', { to: loadedAt, tags: ['document'], newestFirst: true, limit: 1 }),
    ...recording.rows('request', { from: loadedAt, to, tags: ['fetch', 'xhr'], limit: LOOKED_AT }),
  ].some(({ id }) => {
    const { authorization, cookie = '' } = recording.requestDetail(id).requestHeaders ?? {};
    return authorization !== undefined || LOGIN_COOKIE.test(cookie.replace(/[cx]srf[-_]?token/gi, ''));
  });
}
