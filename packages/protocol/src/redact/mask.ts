/** What stands in for a secret in URLs, headers, bodies and messages. */
export const MASK = '[redacted]';

/** Hides text that is on screen, and keeps its length and word breaks so that a replay lays out alike. */
export function blankOut(text: string): string {
  return text.replace(/\S/g, '*');
}

/** Hiding a short or ordinary word such as "admin" everywhere would ruin the text, and give the word away. */
export function isDistinctive(secret: string): boolean {
  return secret.length >= 12 || (secret.length >= 6 && /[^a-z]/.test(secret.slice(1)));
}

/** Gives what is to stand in a secret's place. */
export type Hide = (secret: string) => string;
