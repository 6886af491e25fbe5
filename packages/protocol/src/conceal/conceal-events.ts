import type { eventWithTime, serializedNodeWithId } from '@rrweb/types';
import { STRUCTURAL, URLS } from '../redact/attributes';
import { EVENT } from '../redact/event-codes';
import type { Concealer } from './concealer';

/** Masks what was typed in rrweb events, given as JSON lines. Each event is read by itself. */
export function concealEvents(lines: string, concealer: Concealer): string {
  return lines
    .split('\n')
    .map((line) => {
      if (!concealer.mayChange(line)) return line;
      const event: eventWithTime = JSON.parse(line);
      concealEvent(event, concealer);
      return JSON.stringify(event);
    })
    .join('\n');
}

function concealEvent(event: eventWithTime, concealer: Concealer): void {
  if (event.type === EVENT.meta) event.data.href = concealer.url(event.data.href);
  if (event.type === EVENT.fullSnapshot) concealTree(event.data.node, concealer);
  if (event.type !== EVENT.incremental) return;
  const { data } = event;
  if (data.source === EVENT.input) data.text = concealer.text(data.text);
  if (data.source !== EVENT.mutation) return;
  for (const { node } of data.adds) concealTree(node, concealer);
  for (const { attributes } of data.attributes) concealAttributes(attributes, concealer);
  for (const text of data.texts) if (!('isCss' in text)) text.value &&= concealer.text(text.value);
}

function concealTree(root: serializedNodeWithId, concealer: Concealer): void {
  const stack = [root];
  for (let node = stack.pop(); node; node = stack.pop()) {
    if ('textContent' in node && !('isCss' in node)) node.textContent = concealer.text(node.textContent);
    if ('attributes' in node) concealAttributes(node.attributes, concealer);
    if ('childNodes' in node) for (const child of node.childNodes) stack.push(child);
  }
}

function concealAttributes(attributes: Record<string, unknown>, concealer: Concealer): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value !== 'string' || name === '_cssText') continue;
    if (URLS.has(name)) attributes[name] = concealer.url(value);
    else if (name === 'name' || name === 'data-testid') attributes[name] = concealer.text(value, 'nowhere');
    else if (name === 'style' || STRUCTURAL.has(name))
      attributes[name] = concealer.secrets.conceal(value, 'nowhere');
    else attributes[name] = concealer.text(value);
  }
}
