import { isField, isPrivate, isSecretField, PRIVATE } from '../../privacy';
import type { Context } from '../context';
import { now } from '../natives';
import type { ActionLog } from './action-log';
import { editorOf, isFromPage } from './controls';
import { Edit } from './edit';
import { effectInEditor, keyName } from './key-effect';
import { holdsSecret, recordedValue } from './recorded-value';

/** An edit is written down after this long a pause, in case the tab crashes. */
const EDIT_IDLE_MS = 5_000;
const PASTE_TAKEN_MS = 100;

/** Records typing as one `fill` for each edit, and pasting. */
export function recordTyping(context: Context, log: ActionLog): void {
  let current: Edit;
  let richPaste = false;
  /** A key or a paste that is already written down accounts for the next change of text. */
  let explained = false;
  /** The clipboard holds what was copied from this page, by a key that a rerun presses too. */
  let copiedHere = false;

  function edit(editor: Element): Edit {
    log.hold('fill', editor, EDIT_IDLE_MS, () => {
      const [ts, target, wasPrivate] = [now(), log.describe(editor), isPrivate(editor)];
      const begun = new Edit(editor);
      [current, richPaste] = [begun, false];
      return () => {
        const { text, ...how } = begun.finish();
        context.tell('edited', { editor, text });
        const entered = how.keys?.flatMap(([kind, part]) => (kind === 'press' ? [] : part)) ?? [];
        const hidden =
          context.maskTyping ||
          wasPrivate ||
          isSecretField(editor) ||
          editor.querySelector(PRIVATE) !== null ||
          [...entered, entered.join('')].some((part) => holdsSecret(context, part));
        const value = recordedValue(context, text, hidden);
        const keys = hidden || value.masked ? undefined : { ...how, richPaste: richPaste || undefined };
        return { type: 'fill', ts, target, ...value, ...keys };
      };
    });
    context.typing = true;
    return current;
  }

  context.listen<KeyboardEvent>('keydown', (event, element) => {
    const [editor, name] = [editorOf(element), keyName(event)];
    if (!name || isFromPage(event)) return;
    explained = true;
    if (/^(Control|Meta)\+[cx]$/.test(name)) copiedHere = !editor || !isField(editor);
    // A date or a number is typed in ways that differ by language.
    if (!editor || (isField(editor) && editor.selectionStart === null)) return;
    const effect = effectInEditor(event);
    if (effect === 'types') edit(editor).add('type', event.key);
    else if (effect === 'changes') edit(editor).add('press', name);
    else if (effect === 'moves' && log.holds('fill', editor))
      edit(editor).add('press', name, { changes: false });
  });
  context.listen('keyup', () => {
    explained = false;
    if (log.holds('fill')) current.catchUp();
  });
  context.scope.on(window, 'blur', ({ target }) => {
    if (target === window) copiedHere = false;
  });

  context.listen<ClipboardEvent>('paste', (event, element) => {
    const { clipboardData: data } = event;
    if (!data || isFromPage(event)) return;
    const [editor, text] = [editorOf(element), data.getData('text/plain')];
    const isRich =
      data.files.length > 0 || (!(editor && isField(editor)) && data.types.includes('text/html'));
    if (editor) {
      if (editor.matches(':read-only')) return;
      if (copiedHere) edit(editor).add('press', 'ControlOrMeta+v');
      else edit(editor).add('paste', text);
      richPaste ||= isRich && !copiedHere;
      explained = true;
    } else if (!copiedHere) {
      const target = element.matches('body, html') ? undefined : log.describe(element);
      const ts = now();
      let wasRead = false;
      context.scope.hook(data, 'getData', (proceed) => {
        wasRead = true;
        return proceed();
      });
      log.hold('paste', element, PASTE_TAKEN_MS, () => () => {
        // The clipboard may hold anything, so it is kept only if the page took it.
        if (!wasRead && !event.defaultPrevented) return [];
        const value = recordedValue(context, text, context.maskTyping || isPrivate(element));
        return { type: 'paste', ts, target, ...value, richPaste: isRich || undefined };
      });
    }
  });
  context.listen<CompositionEvent>('compositionend', (event, element) => {
    const editor = editorOf(element);
    if (editor && event.data) edit(editor).add('insert', event.data, { changes: false });
  });

  // Rich editors cancel this event and make the change themselves, so no `input` follows.
  context.listen<InputEvent>('beforeinput', (event, element) => {
    const editor = editorOf(element);
    if (!editor || !event.isTrusted || (explained && isField(editor))) return;
    const going = edit(editor);
    if (explained || event.isComposing) return;
    // A character that no key of the layout has comes alone.
    if (event.inputType === 'insertText' && [...(event.data ?? '')].length === 1)
      going.add('type', event.data ?? '');
    else going.loseKeys();
    explained = true;
  });
  context.listen<InputEvent>('input', (event, element) => {
    const editor = element.matches('input[type=range], input[type=color]') ? element : editorOf(element);
    if (!editor || isFromPage(event)) return;
    const going = edit(editor);
    if (!explained && !event.isComposing) going.loseKeys();
    going.sawInput();
    explained = false;
  });
  context.listen('pointerdown', () => {
    explained = false;
  });
  context.listen('focusout', (_, element) => {
    if (log.holds('fill', element)) log.settle();
  });
}
