import { PeekError } from '@peek/protocol/errors';

interface Key {
  key: string;
  code: string;
  windowsVirtualKeyCode: number;
  text?: string;
}

const MODIFIERS: Record<string, number> = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };
const NAMED: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Control: 17,
  Alt: 18,
  CapsLock: 20,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
  Meta: 91,
  ContextMenu: 93,
};
/** The other keys of a US keyboard: what each types without and with Shift, and its number. */
const SIGNS: Record<string, [string, number]> = {
  Space: ['  ', 32],
  Semicolon: [';:', 186],
  Equal: ['=+', 187],
  Comma: [',<', 188],
  Minus: ['-_', 189],
  Period: ['.>', 190],
  Slash: ['/?', 191],
  Backquote: ['`~', 192],
  BracketLeft: ['[{', 219],
  Backslash: ['\\|', 220],
  BracketRight: [']}', 221],
  Quote: ['\'"', 222],
};
const PRINTING = [
  ...Object.entries(SIGNS),
  ...[...')!@#$%^&*('].map((sign, digit) => [`Digit${digit}`, [`${digit}${sign}`, 48 + digit]] as const),
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map(
    (letter, at) => [`Key${letter}`, [letter.toLowerCase() + letter, 65 + at]] as const,
  ),
];
/** On macOS it is the system that turns these into edits, and the debugger's keys pass it by. */
const MAC_EDITS: Record<string, string> = { a: 'selectAll', c: 'copy', v: 'paste', x: 'cut', z: 'undo' };

/** The debugger's events for a key as Playwright names it, such as `Control+a`. */
export function keyEvents(chord: string): Record<string, unknown>[] {
  const isMac = navigator.userAgent.includes('Mac');
  const names = chord
    .split(/\+(?=.)/s)
    .map((name) => (name === 'ControlOrMeta' ? (isMac ? 'Meta' : 'Control') : name));
  // The gate judges the last key, so all before it must be modifiers.
  const keys = names.map(
    (name, at) => (at === names.length - 1 || name in MODIFIERS) && keyOf(name, names.includes('Shift')),
  );
  let modifiers = 0;
  const events = (type: 'keyDown' | 'keyUp') => (key: Key | false | undefined) => {
    if (!key)
      throw new PeekError(
        'invalid_value',
        'That is not the name of a key.',
        'Give one such as Enter, ArrowDown or Control+a. For text, use type.',
      );
    modifiers ^= MODIFIERS[key.key] ?? 0;
    if (type === 'keyUp') return { ...key, type, modifiers, text: undefined };
    const text = modifiers & ~8 ? undefined : key.text;
    const edit = isMac && modifiers === MODIFIERS.Meta ? MAC_EDITS[key.key] : undefined;
    return { ...key, type: text ? type : 'rawKeyDown', modifiers, text, commands: edit ? [edit] : [] };
  };
  return [...keys.map(events('keyDown')), ...keys.toReversed().map(events('keyUp'))];
}

/** The key that types a character, where a US keyboard has one. */
export function keyTyping(character: string): string | undefined {
  if (character === '\n' || character === '\r') return 'Enter';
  return /^[ -~]$/.test(character) ? character : undefined;
}

function keyOf(name: string, shifted: boolean): Key | undefined {
  if (/^((Numpad)?Enter|\r|\n)$/.test(name))
    return {
      key: 'Enter',
      code: name === 'NumpadEnter' ? name : 'Enter',
      windowsVirtualKeyCode: 13,
      text: '\r',
    };
  const number = /^F([1-9]|1[0-2])$/.test(name) ? 111 + Number(name.slice(1)) : NAMED[name];
  if (typeof number === 'number')
    return { key: name, code: name in MODIFIERS ? `${name}Left` : name, windowsVirtualKeyCode: number };
  const [code, [types, windowsVirtualKeyCode] = ['', 0]] =
    PRINTING.find(([code, [types]]) => code === name || (name.length === 1 && types.includes(name))) ?? [];
  const text = shifted ? types[1] : name.length === 1 ? name : types[0];
  return code && text ? { key: text, code, windowsVirtualKeyCode, text } : undefined;
}
