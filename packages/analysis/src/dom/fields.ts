import { collapseSpace } from '@peek/protocol/text';
import { type DomNode, walk } from './dom-node';

export function inputType(node: DomNode): string | undefined {
  return node.tag === 'input' ? (node.attribute('type')?.toLowerCase() ?? 'text') : undefined;
}

export function isToggle(node: DomNode): boolean {
  return inputType(node) === 'checkbox' || inputType(node) === 'radio';
}

function optionsOf(select: DomNode): DomNode[] {
  return [...walk(select)].filter((node) => node.tag === 'option');
}

export function selectedOptions(select: DomNode): DomNode[] {
  const options = optionsOf(select);
  const marked = options.filter((option) => option.attribute('selected') !== undefined);
  if (marked.length > 0 || select.attribute('multiple') !== undefined) return marked;
  // A recorder that masks selects leaves the mark out, and keeps the value.
  const value = select.attribute('value');
  return options.filter((option) => value === undefined || optionValue(option) === value).slice(0, 1);
}

/** What a field holds, as the page's script would read it. */
export function fieldValue(field: DomNode): string {
  return field.attribute('value') ?? (field.tag === 'textarea' ? textContent(field) : '');
}

export function setField(field: DomNode, text: string, checked: boolean): void {
  field.dirty = true;
  if (isToggle(field)) {
    field.attributes.checked = checked || undefined;
    return;
  }
  field.attributes.value = text;
  if (field.tag !== 'select') return;
  const options = optionsOf(field);
  const chosen = options.find((option) => optionValue(option) === text);
  for (const option of options) option.attributes.selected = option === chosen || undefined;
}

export function textContent(root: DomNode): string {
  let text = '';
  for (const node of walk(root, (node) => node === root || node.kind === 'element'))
    if (node.kind === 'text') text += node.text;
  return text;
}

function optionValue(option: DomNode): string {
  return option.attribute('value') ?? collapseSpace(textContent(option));
}
