import { MAX_KEYS } from '@peek/protocol/recorder-limits';
import { isField } from '../../privacy';
import type { Action } from './action-log';

type Keys = NonNullable<Action['keys']>;

const MAX_KEY_CHARS = 100_000;

/** One stretch of typing in a field or a rich editor. */
export class Edit {
  /** A field's text as of the last keystroke: the app may have cleared it by the time that the edit ends. */
  private value: string | undefined;
  private selection: Action['selection'];
  private keys: Keys | undefined = [];
  private chars = 0;
  /** It only added text, and the browser alone did that, so the text says all. */
  private plain: boolean;
  /** The last key should change the text, and the browser has not yet done so. */
  private awaitsInput = false;

  constructor(readonly editor: Element) {
    this.plain = isField(editor);
    if (!isField(editor)) return;
    const { value, selectionStart: start, selectionEnd: end } = editor;
    this.value = value;
    if (start === null || end === null) this.keys = undefined;
    else if (value) this.selection = [start, end];
  }

  add(how: Keys[number][0], text: string, { changes = true } = {}): void {
    this.catchUp();
    if (isField(this.editor) && this.editor.value !== this.value) this.plain = false;
    if (how === 'paste' || (how === 'press' && changes)) this.plain = false;
    this.awaitsInput = changes;
    const last = this.keys?.at(-1);
    if (how === 'type' && last?.[0] === 'type') last[1] += text;
    else this.keys?.push([how, text]);
    this.chars += text.length;
    if (this.chars > MAX_KEY_CHARS || (this.keys?.length ?? 0) > MAX_KEYS) this.loseKeys();
  }

  /** Something other than a key changed the text, such as autofill or a menu. */
  loseKeys(): void {
    this.keys = undefined;
  }

  sawInput(): void {
    this.awaitsInput = false;
    if (isField(this.editor)) this.value = this.editor.value;
  }

  /** No input event follows a key that the page handles itself, as an input mask does. */
  catchUp(): void {
    if (!this.awaitsInput) return;
    this.plain = false;
    this.sawInput();
  }

  finish(): { text: string } & Pick<Action, 'keys' | 'selection'> {
    this.catchUp();
    // biome-ignore lint/performance/useDomNodeTextContent: only the rendered text has the line breaks.
    const text = this.value ?? (this.editor as HTMLElement).innerText.replace(/\n$/, '');
    return this.plain || !this.keys ? { text } : { text, keys: this.keys, selection: this.selection };
  }
}
