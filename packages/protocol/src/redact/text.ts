import { redactCards } from './cards';
import { redactNested } from './nested';
import { redactPairs } from './pairs';
import { redactRandomWords, redactTokens } from './tokens';

/** Most text on a page has none of these, and so skips every pattern. */
const MAY_HOLD_SECRET = /[:=_/]|\d\d|[\w-]{16}|bearer|basic|eyJ|-----/i;

/** Masks tokens, card numbers and the values of secret names in any text, in linear time. */
export function redactText(text: string): string {
  return redactRandomWords(redactIdentifier(text));
}

/** For an id or a cursor, which looks random and is no secret for that. */
export function redactIdentifier(text: string): string {
  if (text.length < 6 || !MAY_HOLD_SECRET.test(text) || /^data:[\w/+.-]*[;,]/.test(text)) return text;
  return redactPairs(redactNested(redactCards(redactTokens(text))));
}

/** A value that its name does not mark as secret. */
export function redactNamedValue(name: string, value: string): string {
  const identifies = /(id|ids|cursor|after|before|hash|etag|integrity|page_?token)$/i.test(name.slice(-12));
  return identifies ? redactIdentifier(value) : redactText(value);
}
