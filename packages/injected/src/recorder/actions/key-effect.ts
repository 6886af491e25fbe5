import type { Action } from './action-log';

const MODIFIERS = ['Alt', 'Control', 'Meta', 'Shift'] as const;
const NO_KEY = /^(Alt|AltGraph|Control|Meta|Shift|CapsLock|NumLock|Fn|Dead|Process|Unidentified)$/;
const MOVING = /^(Arrow(Left|Right)|Home|End|PageUp|PageDown|Insert)$/;

export function modifiersOf(event: KeyboardEvent | MouseEvent): Action['modifiers'] {
  const held = MODIFIERS.filter((modifier) => event.getModifierState(modifier));
  return held.length > 0 ? held : undefined;
}

export function isPrintable({ key }: KeyboardEvent): boolean {
  return [...key].length === 1;
}

/** AltGr, which types characters, reports itself as Control and Alt. */
export function isShortcut({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return (ctrlKey && !altKey) || metaKey;
}

/** The key with its modifiers, as Playwright names them. There is none for a modifier alone, or within a composition. */
export function keyName(event: KeyboardEvent): string | undefined {
  const { key } = event;
  if (!key || event.isComposing || NO_KEY.test(key)) return undefined;
  const modifiers = (modifiersOf(event) ?? []).filter(
    (held) => held !== 'Shift' || !isPrintable(event) || isShortcut(event),
  );
  return [...modifiers, key === ' ' ? 'Space' : key].join('+');
}

/** What a key does to the text that has the focus. Any other may submit it, leave it, or walk its suggestions. */
export function effectInEditor(event: KeyboardEvent): 'types' | 'changes' | 'moves' | 'pastes' | undefined {
  const { key } = event;
  if (key === 'Backspace' || key === 'Delete') return 'changes';
  if (key === 'Insert' && event.shiftKey) return 'pastes';
  if (MOVING.test(key)) return 'moves';
  if (!isShortcut(event)) return isPrintable(event) ? 'types' : undefined;
  if (/^[xyz]$/i.test(key)) return 'changes';
  if (/^v$/i.test(key)) return 'pastes';
  return /^[ac]$/i.test(key) ? 'moves' : undefined;
}
