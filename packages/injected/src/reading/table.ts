import { redactText } from '@peek/protocol/redact/text';
import { roleOf } from '../locate';
import { type LoadNumbers, refOf } from './ref-of';
import { isConcealed, isElement, isForeignFrame, renderedChildren } from './rendered-tree';
import { visibleText } from './visible-text';

export interface Table {
  ref?: string;
  caption: string;
  /** The first row is the header. All have the same length. */
  rows: string[][];
}

const TABLES = ['table', 'grid', 'treegrid'];
const CELLS = ['cell', 'gridcell', 'columnheader', 'rowheader'];
const MAX_COLUMNS = 1_000;

export function isTable(element: Element): boolean {
  return TABLES.includes(roleOf(element) ?? '');
}

/** The visible tables in an element, ARIA grids among them, and the frames that must be read from outside. */
export function readTables(root: Element, loads: LoadNumbers): { data: Table[]; frames: Element[] } {
  const found = outermost([root], (element) => isTable(element) || isForeignFrame(element));
  const data = found.filter(isTable).map((table) => {
    const caption = (table as HTMLTableElement).caption;
    return {
      ref: refOf(table, loads),
      caption: redactText(caption ? visibleText(caption) : (table.getAttribute('aria-label') ?? '')),
      rows: tableRows(table),
    };
  });
  return { data: data.filter(({ rows }) => rows.length > 0), frames: found.filter(isForeignFrame) };
}

/** A cell that spans several rows or columns is repeated in each, and several header rows are joined into one. */
export function tableRows(table: Element): string[][] {
  const rows = outermost(renderedChildren(table), (element) => roleOf(element) === 'row');
  const grid: string[][] = rows.map(() => []);
  let headerRows = 0;
  rows.forEach((row, y) => {
    const cells = outermost(renderedChildren(row), (element) => CELLS.includes(roleOf(element) ?? ''));
    const heads =
      row.parentElement?.localName === 'thead' ||
      cells.every((cell) => cell.localName === 'th' || roleOf(cell) === 'columnheader');
    if (heads && headerRows === y) headerRows++;
    let x = 0;
    for (const cell of cells) {
      while (grid[y]?.[x] !== undefined) x++;
      const text = redactText(cellText(cell));
      const end = Math.min(x + spanOf(cell, 'colspan'), MAX_COLUMNS);
      for (const spanned of grid.slice(y, y + spanOf(cell, 'rowspan')))
        for (let column = x; column < end; column++) spanned[column] = text;
    }
  });
  const width = grid.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width === 0) return [];
  const header = Array.from({ length: width }, (_, x) =>
    [...new Set(grid.slice(0, headerRows).map((row) => row[x]))].filter(Boolean).join(' / '),
  );
  return [header, ...grid.slice(headerRows).map((row) => header.map((_, x) => row[x] ?? ''))];
}

function cellText(cell: Element): string {
  const text = visibleText(cell);
  if (text) return text;
  const box = cell.querySelector<HTMLInputElement>('input[type=checkbox], input[type=radio]');
  if (box) return box.checked ? '[x]' : '[ ]';
  const labelled = cell.querySelector('[aria-label], [alt]');
  return labelled?.getAttribute('aria-label') ?? labelled?.getAttribute('alt') ?? '';
}

function spanOf(cell: Element, name: 'colspan' | 'rowspan'): number {
  return Math.max(
    1,
    Number.parseInt(cell.getAttribute(name) ?? cell.getAttribute(`aria-${name}`) ?? '', 10) || 1,
  );
}

function outermost(nodes: Iterable<Node>, wanted: (element: Element) => boolean): Element[] {
  return [...nodes].filter(isElement).flatMap((element) => {
    if (isConcealed(element, getComputedStyle(element))) return [];
    return wanted(element) ? [element] : outermost(renderedChildren(element), wanted);
  });
}
