import { MASK } from '@peek/protocol/redact/mask';
import { isPrivate } from '../../privacy';
import type { Context } from '../context';
import type { Action, ActionLog } from './action-log';
import { editorOf, isFromPage, isToggle } from './controls';

const MODIFIERS = ['Alt', 'Control', 'Meta', 'Shift'] as const;
const NO_KEY = /^(Alt|AltGraph|Control|Meta|Shift|CapsLock|NumLock|Fn|Dead|Process|Unidentified)$/;
/** Keys that do more in a field than change its text: submit it, leave it, or walk its suggestions. */
const BEYOND_EDITING = /^(Enter|Escape|Tab|ArrowUp|ArrowDown|F\d+)$/;
const EDITING_SHORTCUT = /^([acvxyz]|Arrow\w+|Backspace|Delete|Home|End|Insert)$/i;

export function modifiersOf(event: KeyboardEvent | MouseEvent): Action['modifiers'] {
  const held = MODIFIERS.filter((modifier) => event.getModifierState(modifier));
  return held.length > 0 ? held : undefined;
}

/** Records the keys whose effect no `fill`, `select` or `check` shows. */
export function recordKeys(context: Context, log: ActionLog): void {
  context.listen<KeyboardEvent>('keydown', (event, element) => {
    const { key } = event;
    if (!key || event.isComposing || NO_KEY.test(key) || isFromPage(event)) return;
    const printable = [...key].length === 1;
    // AltGr, which types characters, reports itself as Control and Alt.
    const shortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
    if (editorOf(element) && !BEYOND_EDITING.test(key) && (!shortcut || EDITING_SHORTCUT.test(key))) return;
    const chooses = isToggle(element) || element.matches('select, input[type=range]');
    if (chooses && !shortcut && (printable || key.startsWith('Arrow'))) return;

    const onPage = element.matches('body, html');
    const target = onPage ? undefined : log.describe(element);
    if (
      printable &&
      !shortcut &&
      key !== ' ' &&
      (context.maskTyping || isPrivate(element) || mayHideField(element))
    ) {
      log.add({ type: 'press', target, value: MASK, masked: true });
      return;
    }
    const modifiers = (modifiersOf(event) ?? []).filter((held) => held !== 'Shift' || !printable || shortcut);
    log.add({ type: 'press', target, value: [...modifiers, key === ' ' ? 'Space' : key].join('+') });
  });
}

/** Keys typed inside a closed shadow root seem to go to its host, and may be a password. */
function mayHideField(element: Element): boolean {
  return !element.shadowRoot && !element.matches('body, html, a, button, summary, dialog, [tabindex]');
}
