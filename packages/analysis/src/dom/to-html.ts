import { clip, plural } from '@peek/protocol/text';
import type { DomNode } from './dom-node';
import { fieldValue, textContent } from './fields';

const VOID = new Set('area base br col embed hr img input link meta source track wbr'.split(' '));
/** Longer stylesheets and data URLs would crowd out the page. Selecting the element itself gives them whole. */
const MAX_BULK_CHARS = 500;
const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\u00a0': '&nbsp;',
};

/** What rrweb notes in attributes of its own, under the names that a reader sees. The rest of them are left out. */
const SHOWN_AS: Record<string, string> = {
  rr_src: 'src',
  rr_scrollTop: 'data-peek-scroll-top',
  rr_scrollLeft: 'data-peek-scroll-left',
  rr_open_mode: 'data-peek-open',
};

/** HTML with the state of that moment in its attributes. Shadow roots are declarative, and a frame holds its document. */
export function toHtml(root: DomNode): string {
  let html = '';
  const pending: (DomNode | string)[] = [root];
  for (let item = pending.pop(); item !== undefined; item = pending.pop()) {
    if (typeof item === 'string') {
      html += item;
      continue;
    }
    const [start, end, content] = tagsOf(item, item === root);
    html += start + (content ?? '');
    pending.push(end);
    if (content !== undefined) continue;
    for (let child = item.last; child; child = child.previous) pending.push(child);
    if (item.inner) pending.push(item.inner);
  }
  return html;
}

function tagsOf(node: DomNode, whole: boolean): [start: string, end: string, content?: string] {
  switch (node.kind) {
    case 'text':
      return [escapeText(node.text), ''];
    case 'comment':
      return [`<!--${node.text.replace(/^-?>|--!?>/g, escapeText)}-->`, ''];
    case 'doctype':
      return [`<!DOCTYPE ${safeName(node.tag)}>`, ''];
    case 'shadow-root':
      return ['<template shadowrootmode="open">', '</template>'];
    case 'document':
      return [node.parent ? '<!--#document-->' : '', ''];
    case 'element': {
      // rrweb swaps a linked stylesheet's address for its rules.
      const inlined =
        node.tag === 'link' && node.attribute('href') === undefined && node.attribute('_cssText');
      const tag = inlined ? 'style' : safeName(node.tag);
      return [
        `<${tag}${attributesOf(node, whole)}>`,
        VOID.has(tag) ? '' : `</${tag}>`,
        contentOf(node, tag, whole),
      ];
    }
  }
}

function contentOf(node: DomNode, tag: string, whole: boolean): string | undefined {
  if (node.attribute('rr_width') !== undefined) return VOID.has(tag) ? '' : '<!--not recorded-->';
  if (tag === 'iframe' && !node.inner) return '<!--frame not recorded-->';
  if (tag === 'canvas') return '<!--pixels not recorded in the DOM-->';
  if (tag === 'textarea') return escapeText(fieldValue(node));
  if (tag === 'script') return textContent(node).replace('SCRIPT_PLACEHOLDER', '').replaceAll('<', '\\u003c');
  if (tag !== 'style') return undefined;
  const css = textContent(node) || (node.attribute('_cssText') ?? '').replaceAll('/* rr_split */', '');
  if (whole || css.length <= MAX_BULK_CHARS) return css.replaceAll('</', '<\\/');
  return `/* ${plural(css.length, 'character')} of CSS */`;
}

function attributesOf(node: DomNode, whole: boolean): string {
  let html = '';
  for (const name of Object.keys(node.attributes)) {
    const value = node.attribute(name);
    if (value === undefined || !isShown(node, name, value)) continue;
    const kept = !whole && value.startsWith('data:') ? clip(value, MAX_BULK_CHARS) : value;
    html += ` ${(name.startsWith('rr_') && SHOWN_AS[name]) || safeName(name)}="${kept.replace(/[&<>"\u00a0]/g, entity)}"`;
  }
  return html;
}

function isShown(node: DomNode, name: string, value: string): boolean {
  if (name === 'value') return node.tag !== 'textarea' && node.tag !== 'select';
  if (name === 'rr_open_mode')
    return value === 'popover' || (value === 'modal' && node.attribute('open') !== undefined);
  return name.startsWith('rr_') ? name in SHOWN_AS && value !== '0' : name !== '_cssText';
}

function escapeText(text: string): string {
  return text.replace(/[&<>\u00a0]/g, entity);
}

function entity(character: string): string {
  return ESCAPES[character] ?? character;
}

function safeName(name: string): string {
  return name.replace(/[\s"'<>/=]/g, '_');
}
