import { parseRef } from '@peek/protocol/ref';
import type { Recording } from '@peek/store/recording';
import { DomReader, nodeOf } from '../dom/dom-at';
import { type DomNode, walk } from '../dom/dom-node';
import { isHidden } from '../dom/rendering';
import { textExcerpt } from '../dom/to-text';
import type { Change } from '../history/changes-of';

const MAX_TOAST_CHARS = 200;
const MAX_CHANGES_READ = 200;

/** The messages that changes put on show in live regions and toasts, those that left again included. */
export function findToasts(recording: Recording, changes: Change[]): string[] {
  const reader = new DomReader(recording);
  const toasts = new Set<string>();
  for (const { ts, type, element } of changes.slice(-MAX_CHANGES_READ)) {
    const ref = type === 'removed' || type === 'value' ? undefined : parseRef(element.ref);
    const node = ref && nodeOf(reader.at(ts), ref);
    if (!node || node.closest(isHidden)) continue;
    const within = type === 'added' ? [...walk(node, (each) => !isToast(each) && !isHidden(each))] : [];
    for (const toast of node.closest(isToast)
      ? [node]
      : within.filter((each) => isToast(each) && !isHidden(each)))
      toasts.add(textExcerpt(toast, MAX_TOAST_CHARS));
  }
  return [...toasts].filter(Boolean);
}

function isToast(node: DomNode): boolean {
  if (node.kind !== 'element' || node.tag === 'body' || node.tag === 'html') return false;
  return (
    /^(alert|status)$/.test(node.attribute('role') ?? '') ||
    /^(polite|assertive)$/.test(node.attribute('aria-live') ?? '') ||
    /toast|snackbar|\bflash\b|\bnotification\b/i.test(
      `${node.tag} ${node.attribute('class')} ${node.attribute('id')}`,
    )
  );
}
