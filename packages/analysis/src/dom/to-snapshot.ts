import type { addedNodeMutation, eventWithTime, serializedNodeWithId } from '@rrweb/types';
import type { DomNode } from './dom-node';
import type { LoadDom } from './load-dom';
import { EVENT, NODE, SOURCE } from './rrweb-codes';

/** `JSON.stringify` and rrweb's player both recurse, so deeper nodes follow as additions. */
const MAX_DEPTH = 400;

/** rrweb events that take a player from nothing to this tree: Meta, FullSnapshot, then its frames and styling. */
export function toSnapshot(dom: LoadDom, timestamp: number): eventWithTime[] {
  const { root } = dom;
  if (!root) return [];
  const later: { node: DomNode; rootId?: number }[] = [];
  const serialize = (node: DomNode, depth: number, rootId?: number): serializedNodeWithId => {
    const { inner } = node;
    const children = inner?.kind === 'shadow-root' ? [...node.children, ...inner.children] : node.children;
    if (inner?.kind === 'document' && inner.owner === dom) later.push({ node: inner, rootId: inner.id });
    if (depth === 0) for (const child of children) later.push({ node: child, rootId });
    return shapeOf(
      node,
      depth === 0 ? [] : children.map((child) => serialize(child, depth - 1, rootId)),
      rootId,
    );
  };
  const initialOffset = {
    left: Number(root.attributes.rr_scrollLeft ?? 0),
    top: Number(root.attributes.rr_scrollTop ?? 0),
  };
  const events: eventWithTime[] = [
    { type: EVENT.meta, timestamp, data: dom.meta },
    { type: EVENT.fullSnapshot, timestamp, data: { node: serialize(root, MAX_DEPTH), initialOffset } },
  ];
  for (const { node, rootId } of later) {
    const isFrame = node.kind === 'document';
    const parent = node.parent?.kind === 'shadow-root' ? node.parent.parent : node.parent;
    // A player builds an added node without its children, unless it is a frame's document.
    const add: addedNodeMutation = {
      parentId: parent?.id ?? root.id,
      nextId: null,
      node: serialize(node, isFrame ? MAX_DEPTH : 0, rootId),
    };
    const data = { source: SOURCE.mutation, adds: [add], removes: [], texts: [], attributes: [] };
    events.push({
      type: EVENT.incremental,
      timestamp,
      data: isFrame ? { ...data, isAttachIframe: true } : data,
    });
  }
  return events.concat(dom.styling.map((data) => ({ type: EVENT.incremental, timestamp, data })));
}

function shapeOf(node: DomNode, childNodes: serializedNodeWithId[], rootId?: number): serializedNodeWithId {
  const shared = {
    ...node.notes,
    id: node.id,
    ...(rootId !== undefined && rootId !== node.id && { rootId }),
    ...(node.parent?.kind === 'shadow-root' && { isShadow: true }),
  };
  switch (node.kind) {
    case 'element': {
      const attributes = Object.entries(node.attributes).flatMap(([name, value]) =>
        value === undefined || value === false ? [] : [[name, value] as const],
      );
      return {
        ...shared,
        type: NODE.element,
        tagName: node.tag,
        attributes: Object.fromEntries(attributes),
        childNodes,
        ...(node.inner?.kind === 'shadow-root' && { isShadowHost: true }),
      };
    }
    case 'doctype':
      return { publicId: '', systemId: '', ...shared, type: NODE.doctype, name: node.tag };
    case 'text':
      return { ...shared, type: NODE.text, textContent: node.text };
    case 'comment':
      return { ...shared, type: NODE.comment, textContent: node.text };
    default:
      return { ...shared, type: NODE.document, childNodes };
  }
}
