import { roleOf } from '@peek/analysis/dom/accessible';
import type { DomNode } from '@peek/analysis/dom/dom-node';
import type { Row } from '@peek/protocol/rows';
import { hasPaths } from './action-call';

export const BLANK_FILE =
  "A chosen file's content is not recorded, so a blank file of its name, type and size stands in. files gives the real one.";

const DRAWN = ['canvas', 'video', 'area'];

/** How an action's step may differ from what the person did. */
export function caveatOf(
  action: Row<'action'>,
  node: DomNode | undefined,
  files: Record<string, string> | undefined,
): string | undefined {
  const { type, position, path, touch, richPaste } = action;
  if (type === 'upload' && !hasPaths(action, files)) return BLANK_FILE;
  if (richPaste) return 'Only the text of a paste is repeated, without its formatting or files.';
  if (type === 'wheel' && !path) return 'A turn of the wheel that the page handled itself is not repeated.';
  if (type === 'drag' && path) return touch ? 'A drag with a finger is repeated with the mouse.' : undefined;
  if (type === 'drag')
    return 'A drag is repeated from the middle of one element to that of another, without its path.';
  const isPointed = node && (DRAWN.includes(node.tag) || roleOf(node) === 'slider');
  if (isPointed && !position && type.endsWith('click'))
    return 'A click on a drawing or a slider is repeated in its middle.';
  return undefined;
}
