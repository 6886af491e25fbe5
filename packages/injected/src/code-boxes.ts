import { describesSecret } from '@peek/protocol/redact/fields';

const MIN_BOXES = 4;
const MAX_BOXES = 8;
/** With a hidden field, a user's name and a button. */
const MAX_INPUTS = 12;
const MAX_LEVELS = 4;

/** The row of boxes, one for each character of a one-time code, that a field is in. Often only the first says what it is. */
export function codeBoxesOf(field: Element): HTMLInputElement[] | undefined {
  if (field.localName !== 'input' || (field as HTMLInputElement).value.length > 1) return undefined;
  let row: HTMLInputElement[] | undefined;
  let around = field.parentElement;
  // A code may be split into two groups, so the widest row counts.
  for (let level = 0; around && level < MAX_LEVELS; level++, around = around.parentElement) {
    const inputs = around.getElementsByTagName('input');
    // Asking for the length would search all of a long form, for each of its fields.
    if (inputs.item(MAX_INPUTS)) break;
    const boxes = boxesAmong([...inputs].filter(({ type }) => /^(text|tel|number|password)$/.test(type)));
    if (boxes.length >= MIN_BOXES && boxes.length <= MAX_BOXES && boxes.some((box) => box === field))
      row = boxes;
  }
  return row;
}

function boxesAmong(inputs: HTMLInputElement[]): HTMLInputElement[] {
  const narrow = inputs.filter(({ maxLength }) => maxLength === 1);
  if (narrow.length >= MIN_BOXES)
    return inputs.filter((input) => input.maxLength === 1 || isCodeField(input));
  const first = inputs.findIndex(isCodeField);
  const [head, ...others] = first < 0 ? [] : inputs.slice(first);
  const areAlike = new Set(others.map(namesOf)).size === 1 && others.every(({ value }) => value.length <= 1);
  return head && areAlike ? [head, ...others] : [];
}

function isCodeField(input: HTMLInputElement): boolean {
  return input.type !== 'password' && describesSecret((name) => input.getAttribute(name) ?? undefined);
}

function namesOf(input: HTMLInputElement): string {
  return `${input.name} ${input.id} ${input.ariaLabel} ${input.placeholder}`.replace(/\d/g, '');
}
