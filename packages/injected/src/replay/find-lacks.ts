import { formatRef } from '@peek/protocol/ref';
import { NodeType } from '@rrweb/types';
import { pageHandleOf } from '../page-handle';
import type { RebuiltDocument } from './rebuild-document';

export interface MissingElement {
  what: 'canvas' | 'video' | 'frame' | 'blocked';
  ref: string;
  url?: string;
}

/** The visible elements whose content was not recorded. */
export function findLacks({
  load,
  mirror,
  nodes,
}: Pick<RebuiltDocument, 'load' | 'mirror' | 'nodes'>): MissingElement[] {
  return nodes.flatMap((node) => {
    const recorded = mirror.getMeta(node);
    if (recorded?.type !== NodeType.Element) return [];
    const element = node as Element;
    const what = missingFrom(element, recorded.attributes);
    if (!what || !element.checkVisibility({ visibilityProperty: true })) return [];
    const { width, height } = element.getBoundingClientRect();
    if (width <= 1 || height <= 1) return [];
    const url = recorded.attributes.rr_src ?? element.getAttribute('data-peek-src');
    return [{ what, ref: formatRef({ load, node: recorded.id }), ...(typeof url === 'string' && { url }) }];
  });
}

function missingFrom(
  element: Element,
  recorded: Record<string, unknown>,
): MissingElement['what'] | undefined {
  if ('rr_width' in recorded) return 'blocked';
  switch (element.localName) {
    case 'canvas':
      return 'rr_dataURL' in recorded ? undefined : 'canvas';
    case 'video':
      return 'video';
    case 'embed':
    case 'object':
      return 'frame';
    case 'iframe':
    case 'frame': {
      const root = (element as HTMLIFrameElement).contentDocument?.documentElement;
      return root && pageHandleOf(root)?.idOf(root) !== undefined ? undefined : 'frame';
    }
    default:
      return undefined;
  }
}
