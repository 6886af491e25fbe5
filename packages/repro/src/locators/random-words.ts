const WORD = /[\w-]{6,}/g;

/** Replaces the words that a program made up, such as a UUID or `table_zE7XzzzMw`. A person's `table_1` stays. */
export function withoutRandomWords(text: string): string {
  return text.replace(WORD, (word) => (isRandom(word) ? '…' : word));
}

function isRandom(word: string): boolean {
  const turns = word.match(/[a-z]\d|\d[a-z]/gi)?.length ?? 0;
  const humps = word.match(/[a-z][A-Z](?![a-z]{2})/g)?.length ?? 0;
  return (
    turns + humps >= 2 ||
    (/\d{5}/.test(word) && /[a-z]/i.test(word)) ||
    (word.length >= 20 && turns + humps > 0)
  );
}
