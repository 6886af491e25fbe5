import { MASK } from './mask';

/** 14 to 19 digits, grouped as cards print them, that are no part of a longer number or word. */
const CANDIDATE =
  /(?<![\w-]|\d\.)[2-6]\d{3}([ -]?)(?:\d{4}\1\d{4}\1\d{4}(?:\d{3})?|\d{6}\1\d{4,5})(?!\w|[.-]\d)/g;
const ISSUED = /^(4\d{15}(\d{3})?|(5[1-5]|2[2-7]|35|6[0245])\d{14}|3[47]\d{13}|3[068]\d{12})$/;
/** Longer than a phone number, or already grouped in fours. */
const BEING_TYPED = cardStart(11);
/** Once typing has ended, eleven or twelve digits in a row are some other number. */
const MISTYPED = cardStart(13);

export function redactCards(text: string): string {
  return text.replace(CANDIDATE, (match) => (isCard(match.replace(/\D/g, '')) ? MASK : match));
}

/** A field is recorded at each keystroke, so a card number must be hidden before its check digit arrives. */
export function mayBecomeCard(value: string, finished = false): boolean {
  return (finished ? MISTYPED : BEING_TYPED).test(value) && !/[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-/i.test(value);
}

function cardStart(digitsInRow: number): RegExp {
  const rest = `\\d{${digitsInRow - 4}}|[ -]\\d{4}[ -]\\d|[ -]\\d{6}`;
  return new RegExp(`(?<![\\w+-])(?:4\\d|5[1-5]|2[2-7]|3[04-8]|6[0245])\\d\\d(?:${rest})`);
}

function isCard(digits: string): boolean {
  if (!ISSUED.test(digits)) return false;
  const luhn = [...digits].reverse().reduce((sum, digit, at) => {
    const value = Number(digit) * (at % 2 ? 2 : 1);
    return sum + (value > 9 ? value - 9 : value);
  }, 0);
  return luhn % 10 === 0;
}
