import { carriesLogin } from '@peek/analysis/carries-login';
import { DomReader, knownDom } from '@peek/analysis/dom/dom-at';
import { walk } from '@peek/analysis/dom/dom-node';
import { inputType } from '@peek/analysis/dom/fields';
import type { Recording } from '@peek/store/recording';
import { isSecret, type Step } from '../steps/step';

export function showsPasswordField(recording: Recording, ts: number): boolean {
  const dom = knownDom(new DomReader(recording), ts);
  return !dom || [...walk(dom.root)].some((node) => inputType(node) === 'password');
}

/** Whether the first page's requests carried a login, which no step makes by typing a password. */
export function needsLogin(recording: Recording, steps: Step[], from: number, to: number): boolean {
  if (steps.some(({ action }) => action[0] !== 'goto' && isSecret(action[1]))) return false;
  return carriesLogin(recording, from, to);
}
