/** What stands in for a secret in URLs, headers, bodies and messages. */
export const MASK = '[redacted]';

/** Hides text that is on screen, and keeps its length and word breaks so that a replay lays out alike. */
export function blankOut(text: string): string {
  return text.replace(/\S/g, '*');
}
