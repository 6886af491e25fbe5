import type { RebuiltDocument } from './rebuild-document';

export function restoreScrolls(mirror: RebuiltDocument['mirror'], scrolls: RebuiltDocument['scrolls']): void {
  for (const [id, position] of scrolls) {
    const node = mirror.getNode(id);
    const scroller = node?.nodeType === Node.DOCUMENT_NODE ? (node as Document).defaultView : node;
    (scroller as Element | Window | null)?.scrollTo?.({ ...position, behavior: 'instant' });
  }
}
