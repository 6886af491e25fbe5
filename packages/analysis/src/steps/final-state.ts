import { collapseSpace } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { DomReader } from '../dom/dom-at';
import { type DomNode, walk } from '../dom/dom-node';
import { inputType } from '../dom/fields';
import { isHidden } from '../dom/rendering';
import { isMasked } from './descriptors';
import { knownDom } from './step-writer';

/** A toast, a tooltip or a spinner may be gone by the time that a test looks. */
const FLEETING = /toast|snack|tooltip|alert|status|notif|spinner|progress/i;

export function showsPasswordField(recording: Recording, ts: number): boolean {
  const dom = knownDom(new DomReader(recording), ts);
  return !dom || [...walk(dom.root)].some((node) => inputType(node) === 'password');
}

/** Words that came up between two moments and stayed. Anything with a digit may differ on another day. */
export function textGained(recording: Recording, from: number, to: number): string | undefined {
  const reader = new DomReader(recording);
  const textsAt = (ts: number): string[] => {
    const root = knownDom(reader, ts)?.root;
    const nodes = root ? [...walk(root, (node) => node === root || isLasting(node))] : [];
    return nodes.filter(({ kind }) => kind === 'text').map(({ text }) => collapseSpace(text));
  };
  const before = new Set(textsAt(from));
  return textsAt(to).find(
    (text) => !before.has(text) && /^\D{3,80}$/.test(text) && /\p{L}/u.test(text) && !isMasked(text),
  );
}

function isLasting(node: DomNode): boolean {
  if (node.kind === 'document' || node.tag === 'textarea' || isHidden(node)) return false;
  return !FLEETING.test(`${node.attribute('role')} ${node.attribute('class')} ${node.attribute('id')}`);
}
