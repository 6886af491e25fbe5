import { nameOf, roleOf } from '@peek/analysis/dom/accessible';
import { type DomNode, walk } from '@peek/analysis/dom/dom-node';
import { inputType, textContent } from '@peek/analysis/dom/fields';
import { destructiveTerm } from '@peek/protocol/destructive';
import type { Row } from '@peek/protocol/rows';

const CONTROL_ROLES = ['button', 'link', 'menuitem', 'option', 'tab', 'checkbox', 'radio', 'switch'];

/** The term of the destructive list that an action matches. */
export function destructiveTermOf(
  { type, target, value = '' }: Row<'action'>,
  node: DomNode | undefined,
  extraTerms: readonly string[],
): string | undefined {
  if (['hover', 'scroll', 'wheel', 'fill', 'paste'].includes(type)) return undefined;
  const key = type === 'press' ? value.split('+').at(-1) : undefined;
  if (key !== undefined && !['Enter', 'Space', ' ', 'NumpadEnter'].includes(key)) return undefined;
  const control = node?.closest(
    (above) => above.tag === 'label' || CONTROL_ROLES.includes(roleOf(above) ?? ''),
  );
  const submitter = key && node?.tag === 'input' && !control ? defaultButton(node) : undefined;
  const pressed = node?.tag === 'select' || (key && !control) ? [submitter] : [node, control];
  const texts = pressed.flatMap((each) =>
    each ? [textContent(each), nameOf(each), each.attribute('value')] : [],
  );
  return destructiveTerm([target?.name, type === 'select' ? value : undefined, ...texts], extraTerms);
}

/** The button that Enter in a field presses. */
function defaultButton(field: DomNode): DomNode | undefined {
  const page = [...walk(field.closest(({ kind }) => kind === 'document') ?? field)];
  const formOf = (node: DomNode) => {
    const id = node.attribute('form');
    return id ? page.find((each) => each.attribute('id') === id) : node.closest(({ tag }) => tag === 'form');
  };
  const form = formOf(field);
  return form && page.find((node) => submits(node) && formOf(node) === form);
}

function submits(node: DomNode): boolean {
  if (node.tag === 'button')
    return !['button', 'reset'].includes(node.attribute('type')?.toLowerCase() ?? '');
  return inputType(node) === 'submit' || inputType(node) === 'image';
}
