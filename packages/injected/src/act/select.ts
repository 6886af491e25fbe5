import type { Action } from '@peek/protocol/action';
import { listOf } from '@peek/protocol/action-steps';
import { PeekError } from '@peek/protocol/errors';
import { clip, collapseSpace } from '@peek/protocol/text';
import { isRenderedIn, isShown, queryDeep } from '../composed-tree';
import { findElements, likenessOf } from '../locate';
import { isPrivate } from '../privacy';
import type { Acting } from './acting';
import { click } from './click';
import { announceChange, controlOf, TEXT_FIELDS } from './control-of';
import { fill } from './fill';
import { until } from './pause';
import { reach } from './reach';
import { refusal } from './refusal';

const OPTIONS = '[role=option], [role^=menuitem], [role=treeitem], [role=radio]';

type Selecting = Pick<Action, 'value' | 'force' | 'timeoutMs'>;

export function select(target: Element, action: Selecting): Acting {
  const list = controlOf(target, 'select');
  return list ? selectNative(list as HTMLSelectElement, action) : selectCustom(target, action);
}

async function* selectNative(list: HTMLSelectElement, { value = '', force, timeoutMs }: Selecting): Acting {
  // Libraries hide the real list behind their own, and still follow its changes.
  if (!force && list.getBoundingClientRect().height > 1) yield* reach(list, { timeoutMs });
  if (list.disabled) throw refusal('disabled');
  const options = [...list.options].filter((option) => !option.matches(':disabled'));
  const chosen = (list.multiple ? listOf(value) : [value]).map((wanted) => {
    const option = bestOption(options, wanted);
    if (!option) throw noOption(options);
    return option;
  });
  const changed = options.some((option) => option.selected !== chosen.includes(option));
  list.focus();
  for (const option of list.options) option.selected = chosen.includes(option);
  announceChange(list);
  const kept = chosen.every((option) => option.selected);
  const facts = { selected: [...list.selectedOptions].map(labelOf) };
  return kept ? { changed, confirmed: true, facts } : { facts, doubt: 'The page changed the choice back.' };
}

async function* selectCustom(target: Element, { value = '', timeoutMs }: Selecting): Acting {
  const shownOptions = () => queryDeep(document, OPTIONS).filter(isShown);
  const field = controlOf(target, TEXT_FIELDS);
  const open = target.matches('[aria-expanded=true]') || field?.matches('[aria-expanded=true]');
  // What showed before the list opened belongs to something else.
  const foreign = new Set(
    open ? [] : [...shownOptions(), ...findElements({ text: value }).elements.filter(isShown)],
  );
  const own = (element: Element) => !foreign.has(element) || isRenderedIn(element, target);
  const find = () =>
    bestOption(shownOptions().filter(own), value) ??
    findElements({ text: value }).elements.find((element) => isShown(element) && !foreign.has(element));

  if (!open && !bestOption(shownOptions().filter(own), value)) yield* click(target, { timeoutMs });
  const searchable = field?.matches(':read-write');
  if (field && searchable && !find()) yield* fill(field, { value, timeoutMs });
  const option = await until(find, timeoutMs ?? 2_000);
  if (!option) throw noOption(shownOptions().filter(own));
  const selected = [labelOf(option)];
  yield* click(option, { timeoutMs });
  return { facts: { selected } };
}

/** By value or by label. A part of a label counts only if it fits one option. */
function bestOption<Option extends Element>(options: Option[], wanted: string): Option | undefined {
  const likeness = (option: Option): number => {
    const byValue = likenessOf(
      option.getAttribute('value') ?? option.getAttribute('data-value') ?? '\0',
      wanted,
    );
    return Math.max(byValue > 1 ? byValue : 0, likenessOf(textOf(option), collapseSpace(wanted)));
  };
  const [exact, caseless, partial] = [3, 2, 1].map((grade) =>
    options.filter((option) => likeness(option) === grade),
  );
  return exact?.[0] ?? caseless?.[0] ?? (partial?.length === 1 ? partial[0] : undefined);
}

function textOf(option: Element): string {
  return collapseSpace(
    option.getAttribute('label') ?? option.getAttribute('aria-label') ?? option.textContent,
  );
}

function labelOf(option: Element): string {
  return isPrivate(option) ? '(private)' : clip(textOf(option), 80);
}

function noOption(options: Element[]): PeekError {
  return new PeekError(
    'no_option',
    'The list has no one option with that value or label.',
    'Give one of options as value.',
    {
      options: options.slice(0, 30).map(labelOf),
    },
  );
}
