import type { Dom } from '@peek/analysis/dom/dom-at';
import type { DomNode } from '@peek/analysis/dom/dom-node';
import { fieldValue, isToggle } from '@peek/analysis/dom/fields';
import { collapseSpace } from '@peek/protocol/text';
import { pageLines, steady } from '../checkpoints/page-text';
import { PageIndex } from '../locators/page-index';
import type { Look } from './expectation';

export const FIELDS = ['input', 'textarea', 'select'];

/** What an element says, as Playwright's assertions read it. */
export function lookOf(node: DomNode): Look {
  if (isToggle(node)) return { part: 'checked', value: String(node.attribute('checked') !== undefined) };
  if (FIELDS.includes(node.tag)) return { part: 'value', value: fieldValue(node) };
  return { part: 'text', value: collapseSpace(new PageIndex(node).text(node)) };
}

export function pageLook(dom: Dom | undefined): Look {
  return { part: 'text', value: dom ? pageLines(dom).map(steady).join(' ') : '' };
}
