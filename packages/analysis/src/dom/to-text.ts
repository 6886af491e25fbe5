import { clip, collapseSpace } from '@peek/protocol/text';
import type { DomNode } from './dom-node';
import { fieldValue, inputType, isToggle, selectedOptions, textContent } from './fields';
import { isBlock, isHidden, shownChildren } from './rendering';

/** What a reader of the page would see, a block to a line, with what fields hold in brackets. */
export function toText(root: DomNode, leaveOut?: (node: DomNode) => boolean): string {
  const lines: string[] = [];
  let line = '';
  const endLine = (): void => {
    const text = line
      .replace(/ +/g, ' ')
      .replace(/ ?\t ?/g, '\t')
      .trim();
    if (text) lines.push(text);
    line = '';
  };
  for (const piece of pieces(root, leaveOut)) {
    if (piece === BREAK) endLine();
    else if (typeof piece === 'string') line += piece;
    else {
      endLine();
      lines.push(piece.preformatted);
    }
  }
  endLine();
  return lines.join('\n');
}

/** The start of a node's text on one line, at a cost that does not grow with the node. */
export function textExcerpt(root: DomNode, max: number): string {
  let text = '';
  let seen = 0;
  for (const piece of pieces(root)) {
    const next = piece === BREAK ? ' ' : typeof piece === 'string' ? piece : piece.preformatted;
    if (next !== ' ' || !text.endsWith(' ')) text += next;
    if (text.length > max * 2 || ++seen > max * 4) break;
  }
  return clip(collapseSpace(text), max);
}

const BREAK = Symbol('line break');
type Piece = string | typeof BREAK | { preformatted: string };

function* pieces(root: DomNode, leaveOut?: (node: DomNode) => boolean): Generator<Piece> {
  const open: { nodes: readonly DomNode[]; at: number; end: Piece }[] = [{ nodes: [root], at: 0, end: '' }];
  for (let level = open.at(-1); level; level = open.at(-1)) {
    const node = level.nodes[level.at++];
    if (!node) {
      open.pop();
      if (level.end) yield level.end;
    } else if (node !== root && (isHidden(node) || leaveOut?.(node))) continue;
    else if (node.kind === 'text') yield node.text.replace(/\s+/g, ' ');
    else {
      const whole = standIn(node);
      const edge = isBlock(node) ? BREAK : node.tag === 'button' ? ' ' : '';
      if (whole ?? edge) yield whole ?? edge;
      if (whole === undefined)
        open.push({
          nodes: shownChildren(node),
          at: 0,
          end: node.tag === 'td' || node.tag === 'th' ? '\t' : edge,
        });
    }
  }
}

/** The text of an element whose children do not give it. */
function standIn(node: DomNode): Piece | undefined {
  if (node.attribute('rr_width') !== undefined) return ' [not recorded] ';
  switch (node.tag) {
    case 'br':
      return BREAK;
    case 'pre':
      return { preformatted: textContent(node).trimEnd() };
    case 'canvas':
      return ' [canvas: not recorded as text] ';
    case 'iframe':
      return node.inner ? undefined : ' [frame: not recorded] ';
    case 'select':
      return ` [${selectedOptions(node)
        .map((option) => collapseSpace(textContent(option)))
        .join(', ')}] `;
    case 'input':
    case 'textarea':
      if (isToggle(node)) return node.attribute('checked') === undefined ? ' [ ] ' : ' [x] ';
      if (['submit', 'button', 'reset'].includes(inputType(node) ?? '')) return ` ${fieldValue(node)} `;
      return fieldValue(node) && ` [${fieldValue(node)}] `;
    default:
      return undefined;
  }
}
