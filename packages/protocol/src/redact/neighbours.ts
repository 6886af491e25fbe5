import { labelsSecret } from './fields';
import { isSecret } from './names';
import { namesFault } from './values';

/** A page may show a secret's name in one element, and its value in the next. */

const MAX_LABEL_CHARS = 64;
const MAX_LEVELS = 4;
const MAX_STEPS = 24;
const MAY_LABEL = /pass|secret|token|key|pwd|salt|code|otp|pin|cv[cv]/i;
const PUNCTUATION = /^[\s:="'`>,|[-]*$/;
/** Another row or item is about something else. */
const ENDS_SEARCH = /^(head|select|textarea|tr|li)$/i;
/** Such as "Copy" and "Show", between a name and its value. */
const SKIPPED = /^(button|svg|i|style|script)$/i;
const NO_VALUE =
  /^(\D{0,3}|\d{1,2}|[•*…]+|\d{1,4}[/.-]\d\d?[/.-]\d{1,4}\S*|\(.*\)|true|false|null|none|string|required|optional|hidden|not set|copy|edit|show)$/i;

/** As much of a DOM node as it takes to look back from it. */
export interface TreeNode {
  readonly nodeName: string;
  readonly nodeValue: string | null;
  readonly parentNode: TreeNode | null;
  readonly previousSibling: TreeNode | null;
  readonly lastChild: TreeNode | null;
  readonly type?: string;
  readonly value?: string;
}

export function mayLabelSecret(text: string): boolean {
  const label = text.trim();
  return label.length <= MAX_LABEL_CHARS && MAY_LABEL.test(label);
}

/** Whether the text before a text node or a field names a secret, and `value` is it. */
export function followsSecretName(node: TreeNode, value: string): boolean {
  return !PUNCTUATION.test(value) && isValueOf(textBefore(node), value);
}

export function isValueOf(shownLabel: string, shownValue: string): boolean {
  if (!mayLabelSecret(shownLabel)) return false;
  const label = shownLabel.trim().replace(/^["']|["']?\s*[:=]?$/g, '');
  const value = shownValue
    .trim()
    .replace(/^[:=]?\s?["']?/, '')
    .replace(/["'],?$/, '');
  if (NO_VALUE.test(value) || value.split(/\s+/, 3).length === 3) return false;
  const isVariable = /^[\w.-]+$/.test(label) && /_|[a-z][A-Z]|^\s*["']|^[A-Z]+$/.test(shownLabel);
  if (isVariable) {
    // A list of variables has one name after another.
    const alike = /[a-z]/.test(label) ? /^[a-z]+(_[a-z]+)+$/ : /^[A-Z]+(_[A-Z]+)*$/;
    return isSecret(label, value) && !alike.test(value) && !namesFault(value);
  }
  // "Password" is as often followed by a heading or a state, such as "Role" or "changed".
  const isWord = /^([A-Z][A-Za-z-]*|[a-z]{1,5}|[a-z]+(ed|ing)|strength|strong)[.:]?$/.test(value);
  return isBareLabel(label) && !isWord && !/\s/.test(value) && isSecret('token', value);
}

/** Whether a text that is tied to nothing names a secret. It must say little else. */
export function isBareLabel(text: string): boolean {
  const isShort = /^\p{L}+([ -]\p{L}+){0,3}( ?\(\p{L}+\))?[ :*]*$/u.test(text);
  return isShort && !/^(reset|forgot|change|show|invalid) /i.test(text) && labelsSecret(text);
}

/** The nearest text before a node within its row, past punctuation. */
export function textBefore(node: TreeNode): string {
  let steps = MAX_STEPS;
  /** Undefined if there is no text in it. */
  const lastText = (at: TreeNode): string | undefined => {
    if (--steps < 0) return '';
    if (at.nodeName === '#text')
      return PUNCTUATION.test(at.nodeValue ?? '') ? undefined : (at.nodeValue ?? '');
    // An editor of variables has a field for the name, too.
    if (/^input$/i.test(at.nodeName)) return at.type === 'text' ? (at.value ?? '') : '';
    if (SKIPPED.test(at.nodeName)) return undefined;
    return ENDS_SEARCH.test(at.nodeName) ? '' : lastOf(at.lastChild);
  };
  const lastOf = (last: TreeNode | null): string | undefined => {
    for (let at = last; at; at = at.previousSibling) {
      const text = lastText(at);
      if (text !== undefined) return text;
    }
    return undefined;
  };
  let at: TreeNode | null = node;
  for (let level = 0; at && level < MAX_LEVELS && !/^(tr|li|button|a|label)$/i.test(at.nodeName); level++) {
    const text = lastOf(at.previousSibling);
    if (text !== undefined) return text;
    at = at.parentNode;
  }
  return '';
}
