import { isOpaque } from '@peek/protocol/redact/values';
import { codeBoxesOf } from '../code-boxes';
import { holdsEndOfSecret, isPrivate, isSecretField, isTextField, noteHeldSecret } from '../privacy';
import { editorOf } from './actions/controls';
import type { Context } from './context';

/** Notes what masked fields hold, ahead of the page's own listeners, which may repeat it at once. */
export function followTyping(context: Context): void {
  context.listen('input', (_, element) => {
    const editor = editorOf(element);
    if (!editor) return;
    context.typing = true;
    noteHeldSecret(editor);
    // A draft gives way to the next, which then would not cover a request that is still under way.
    rememberField(context, editor, undefined, holdsEndOfSecret(editor));
  });
  // A field may stop drawing dots before anything is typed.
  context.listen('focusin', (_, element) => isSecretField(element));
  context.when('edited', ({ editor, text }) => {
    context.typing = false;
    rememberField(context, editor, text, true);
  });
  // A form that is sent without a script carries values that nobody typed.
  context.listen('formdata', (_, form) => {
    const inUrl = !form.matches('[method=post i]');
    for (const field of form.querySelectorAll('input')) {
      if (field.type !== 'hidden') rememberField(context, field);
      else if (inUrl && isOpaque(field.value))
        context.secrets.remember(field, field.value, { secret: true, done: true });
    }
  });
}

export function rememberField(context: Context, field: Element, text?: string, done = false): void {
  const isWritten = isTextField(field)
    ? field.type !== 'hidden' && (text ?? field.value)
    : field.hasAttribute('contenteditable');
  if (!isWritten) return;
  const secret = isSecretField(field) || isPrivate(field);
  if (!secret && !context.maskTyping) return;
  const boxes = secret ? codeBoxesOf(field) : undefined;
  const whole =
    boxes?.map(({ value }) => value).join('') ??
    text ??
    (isTextField(field) ? field.value : field.textContent);
  // A code is finished only in its last box.
  context.secrets.remember(boxes?.[0] ?? field, whole, {
    secret,
    done: done && (boxes?.every(({ value }) => value) ?? true),
  });
}
