import type { Target } from '@peek/protocol/entries';
import { type ElementName, nameElement } from '../name-element';
import { nameOf, roleOf } from './accessible';
import type { DomNode } from './dom-node';
import { textExcerpt } from './to-text';

const EXCERPT_CHARS = 80;

export function targetOf(node: DomNode): Target {
  return {
    node: node.id,
    tag: node.tag,
    role: roleOf(node),
    name: nameOf(node),
    id: node.attribute('id'),
    classes: node.attribute('class'),
  };
}

export function describeNode(node: DomNode, { withText = false } = {}): ElementName & { text?: string } {
  const named = nameElement(node.owner.load, targetOf(node));
  return withText && !named.name ? { ...named, text: textExcerpt(node, EXCERPT_CHARS) || undefined } : named;
}
