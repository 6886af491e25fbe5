import { redactFieldValue } from '@peek/protocol/redact/fields';
import { MASK } from '@peek/protocol/redact/mask';
import { isField, isPrivate, isSecretField, PRIVATE } from '../../privacy';
import type { Context } from '../context';
import { now } from '../natives';
import type { Action, ActionLog } from './action-log';
import { editorOf, isFromPage } from './controls';

/** An edit is written down after this long a pause, in case the tab crashes. */
const EDIT_IDLE_MS = 5_000;

/** Records typing as one `fill` for each edit, and selects, uploads and submits. */
export function recordForms(context: Context, log: ActionLog): void {
  /** As of the last keystroke: the app may have cleared the field by the time that the edit ends. */
  const typed = new WeakMap<Element, string>();

  function shown(value: string, hidden: boolean): Pick<Action, 'value' | 'masked'> {
    const masked = value !== '' && (hidden || redactFieldValue(context.secrets.conceal(value)) !== value);
    return masked ? { value: MASK, masked } : { value };
  }

  function edit(editor: Element): void {
    log.hold('fill', editor, EDIT_IDLE_MS, () => {
      const ts = now();
      const target = log.describe(editor);
      const wasPrivate = isPrivate(editor);
      return () => {
        // biome-ignore lint/performance/useDomNodeTextContent: only the rendered text has the line breaks.
        const text = typed.get(editor) ?? (editor as HTMLElement).innerText.replace(/\n$/, '');
        const hidden =
          context.maskTyping || wasPrivate || isSecretField(editor) || editor.querySelector(PRIVATE);
        return { type: 'fill', ts, target, ...shown(text, Boolean(hidden)) };
      };
    });
    if (isField(editor)) typed.set(editor, editor.value);
  }

  context.listen('input', (event, element) => {
    const editor = element.matches('input[type=range], input[type=color]') ? element : editorOf(element);
    if (editor && !isFromPage(event)) edit(editor);
  });
  // Rich editors cancel this event and make the change themselves, so no `input` follows.
  context.listen('beforeinput', (event, element) => {
    const editor = editorOf(element);
    if (editor && !isField(editor) && event.isTrusted) edit(editor);
  });
  context.listen('focusout', (_, element) => {
    if (log.holds('fill', element)) log.settle();
  });

  context.listen('change', (event, element) => {
    const { files } = element as HTMLInputElement;
    const type = element.localName === 'select' ? 'select' : files && 'upload';
    if (!type || isFromPage(event)) return;
    const chosen = files
      ? Array.from(files, (file) => file.name)
      : Array.from((element as HTMLSelectElement).selectedOptions, (option) => option.value);
    log.add({ type, target: log.describe(element), ...shown(chosen.join('\n'), isPrivate(element)) });
  });
  context.listen('submit', (_, form) => log.add({ type: 'submit', target: log.describe(form) }));
}
