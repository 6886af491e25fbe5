import { labelsSecret } from '@peek/protocol/redact/fields';
import { MASK } from '@peek/protocol/redact/mask';
import { isField, isPrivate } from '../../privacy';
import type { Context } from '../context';
import { now } from '../natives';
import type { Action, ActionLog } from './action-log';
import { editorOf, isFromPage, isToggle } from './controls';
import { effectInEditor, isPrintable, isShortcut, keyName } from './key-effect';
import { positionIn } from './pointer-place';
import { holdsSecret } from './recorded-value';

const TEXT_IDLE_MS = 1_500;
const DRAWING_PX = 100;
const MIN_TEXT_KEYS = 6;
const MAX_TEXT_KEYS = 1_000;

/** Records the keys whose effect no `fill`, `select` or `check` shows. */
export function recordKeys(context: Context, log: ActionLog): void {
  let typed: { ts: number; key: string; name: string }[] = [];
  /** The pointer's last move since it was pressed. */
  let pointed: { event: MouseEvent; element: Element } | undefined;
  const targetOf = (element: Element) => (element.matches('body, html') ? undefined : log.describe(element));

  /** Characters outside a field may be shortcuts, or text that only shows what it is as a whole. */
  function addCharacter(element: Element, { key: character, shiftKey }: KeyboardEvent): void {
    const isSecret = () => isPrivate(element) || labelsSecret(element.getAttribute('aria-label') ?? '');
    const remember = (text: string, done: boolean) => {
      if (context.maskTyping || isSecret())
        context.secrets.remember(element, text, { secret: isSecret(), done });
    };
    log.hold('press', element, TEXT_IDLE_MS, () => {
      const [target, keys]: [Action['target'], typeof typed] = [targetOf(element), []];
      typed = keys;
      return (): Action[] => {
        const [ts, text] = [keys[0]?.ts, keys.map(({ key }) => key).join('')];
        remember(text, true);
        const hidden =
          context.maskTyping || isSecret() || mayHideField(element) || holdsSecret(context, text);
        if (hidden && text.trim()) return [{ type: 'press', ts, target, value: MASK, masked: true }];
        // Typing a text holds no Shift, which a shortcut such as ? needs.
        if (keys.length >= MIN_TEXT_KEYS && !keys.some(({ name }) => /^Shift\+\P{L}$/u.test(name)))
          return [{ type: 'press', ts, target, value: text, keys: [['type', text]] }];
        return keys.map((each) => ({
          type: 'press',
          ts: each.ts,
          target,
          value: each.name,
        }));
      };
    });
    typed.push({
      ts: now(),
      key: character,
      name: (shiftKey ? 'Shift+' : '') + character.replace(' ', 'Space'),
    });
    remember(typed.map(({ key }) => key).join(''), false);
    if (typed.length === MAX_TEXT_KEYS) log.settle();
  }

  /** On a drawing, a key acts where the pointer is. */
  function addPointer(): void {
    const { event, element } = pointed ?? {};
    pointed = undefined;
    const drawing = element?.isConnected && element.closest('canvas, svg');
    if (event && drawing && drawing.clientHeight > DRAWING_PX)
      log.add({ type: 'hover', target: log.describe(drawing), position: positionIn(drawing, event) });
  }

  context.listen<PointerEvent>('pointermove', (event, element) => {
    pointed = event.buttons === 0 ? { event, element } : undefined;
  });
  context.listen('pointerdown', () => {
    pointed = undefined;
  });
  context.listen<KeyboardEvent>('keydown', (event, element) => {
    const [{ key }, name] = [event, keyName(event)];
    if (!name || isFromPage(event)) return;
    const [printable, shortcut, editor] = [isPrintable(event), isShortcut(event), editorOf(element)];
    const effect = editor && effectInEditor(event);
    // In a field, the next edit says where the caret was.
    if (effect && (effect !== 'moves' || isField(editor) || log.holds('fill', editor))) return;
    const chooses = isToggle(element) || element.matches('select, input[type=range]');
    if (chooses && !shortcut && (printable || key.startsWith('Arrow'))) return;

    if (!editor) addPointer();
    // Holding Space is part of the drag that it is held for.
    if (key === ' ' && event.repeat) return;
    if (printable && !shortcut && !event.altKey) return addCharacter(element, event);
    log.add({ type: 'press', target: targetOf(element), value: name });
  });
}

/** Keys typed inside a closed shadow root seem to go to its host, and may be a password. */
function mayHideField(element: Element): boolean {
  return !element.shadowRoot && !element.matches('body, html, a, button, summary, dialog, [tabindex]');
}
