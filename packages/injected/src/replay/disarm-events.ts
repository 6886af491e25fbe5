import {
  type attributes,
  EventType,
  type eventWithTime,
  IncrementalSource,
  NodeType,
  type serializedNodeWithId,
} from '@rrweb/types';

/** Link types that make the browser open a connection which no content policy or request filter sees. */
const SPECULATIVE = /\b(preconnect|dns-prefetch|prefetch|prerender|preload|modulepreload)\b/i;
/** A frame is filled from the recording, so it must stay blank and within the replayer's reach. */
const FRAME_SOURCES = ['src', 'sandbox', 'csp', 'credentialless'];
/** Pragmas that would leave the page, or forbid the inline styles that a replay is made of. */
const PRAGMAS = /^\s*(refresh|content-security-policy|x-dns-prefetch-control)\s*$/i;

/** Rewrites events in place, so that what they build neither runs, navigates nor connects. */
export function disarmEvents(events: eventWithTime[]): void {
  const tags = new Map<number, string>();

  const disarmNode = (node: serializedNodeWithId): void => {
    if (node.type === NodeType.Element) {
      const tag = node.tagName.toLowerCase();
      tags.set(node.id, tag);
      if (tag === 'script') {
        // rrweb turns `script` into `noscript`, which hides JSON-LD. The DOM ignores the case, and rrweb does not.
        node.tagName = 'SCRIPT';
        node.attributes.type ??= '';
      }
      disarmAttributes(tag, node.attributes);
    }
    // rrweb enters quirks mode only for a document that has no doctype.
    if (node.type === NodeType.Document && node.compatMode === 'BackCompat')
      node.childNodes = node.childNodes.filter((child) => child.type !== NodeType.DocumentType);
    if ('childNodes' in node) node.childNodes.forEach(disarmNode);
  };

  for (const event of events) {
    if (event.type === EventType.FullSnapshot) disarmNode(event.data.node);
    if (event.type !== EventType.IncrementalSnapshot || event.data.source !== IncrementalSource.Mutation)
      continue;
    for (const { node } of event.data.adds) disarmNode(node);
    for (const { id, attributes } of event.data.attributes) disarmAttributes(tags.get(id), attributes);
  }
}

function disarmAttributes(
  tag: string | undefined,
  values: Record<string, attributes[string] | object>,
): void {
  for (const [name, value] of Object.entries(values)) {
    const lowerName = name.toLowerCase();
    if (tag === 'script' && lowerName === 'type' && !/^\s*application\/(ld\+)?json\s*$/i.test(String(value)))
      values[name] = 'text/plain';
    const acts =
      // Focus is restored from the recording.
      lowerName === 'autofocus' ||
      ((tag === 'iframe' || tag === 'frame') && FRAME_SOURCES.includes(lowerName)) ||
      // These act on one kind of element, but a forged event can give one id to two kinds.
      lowerName === 'srcdoc' ||
      (lowerName === 'rel' && SPECULATIVE.test(String(value)) && !/stylesheet/i.test(String(value))) ||
      (lowerName === 'http-equiv' && PRAGMAS.test(String(value)));
    if (acts) {
      values[`data-peek-${lowerName}`] = value;
      delete values[name];
    }
  }
}
