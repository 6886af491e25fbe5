const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };
const WHITESPACE: Record<string, string> = {
  ' ': '\\+',
  '\n': '\\r\\n|%0D%0A|(?:\\\\+r)?\\\\+n',
  '\t': '\\\\+t',
};

const patterns = new Map<string, RegExp>();

/** A pattern for one character, as it stands or as a URL, JSON, HTML or a quoted string would escape it. */
export function spellingsOf(character: string): string {
  if (/[A-Za-z\d]/.test(character)) return character;
  const code = character.codePointAt(0) ?? 0;
  const hex = (value: number, digits: number): string =>
    value
      .toString(16)
      .padStart(digits, '0')
      .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
  const units = character.split('').map((unit) => unit.charCodeAt(0));
  const literal = units.map((unit) => `\\u${unit.toString(16).padStart(4, '0')}`).join('');
  const spellings = [
    Array.from(new TextEncoder().encode(character), (byte) => `%(?:25)?${hex(byte, 2)}`).join(''),
    units.map((unit) => `\\\\{1,4}u${hex(unit, 4)}`).join(''),
    `&(?:#0{0,3}${code}|#x0{0,3}${hex(code, 1)}${ENTITIES[character] ? `|${ENTITIES[character]}` : ''});`,
    WHITESPACE[character]?.replaceAll('\\\\+', '\\\\{1,4}'),
    // The first of several backslashes takes those of the others.
    character === '\\' ? '\\\\{1,8}|(?<=\\\\)' : `\\\\{0,7}${literal}`,
  ];
  return `(?:${spellings.filter(Boolean).join('|')})`;
}

/** How many of a secret's characters a text spells from `from` on, and where they end. */
export function spelledAt(text: string, from: number, secret: string): { length: number; to: number } {
  if (text.startsWith(secret, from)) return { length: secret.length, to: from + secret.length };
  let length = 0;
  let to = from;
  for (const character of secret) {
    const pattern = patterns.get(character) ?? new RegExp(spellingsOf(character), 'y');
    patterns.set(character, pattern);
    pattern.lastIndex = to;
    if (!pattern.test(text)) break;
    to = pattern.lastIndex;
    length += character.length;
  }
  return { length, to };
}
