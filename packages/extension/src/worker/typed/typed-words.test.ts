import { expect, test } from 'vitest';
import { TypedWords } from './typed-words';

function typing(text) {
  const words = new TypedWords();
  for (let end = 1; end <= text.length; end++) words.addDraft(text.slice(0, end));
  words.addFinished(text);
  return words;
}

test('each typed word is masked, in any case and order, and the first letters of one are not', () => {
  expect(typing('Café address 牛乳').conceal('Add ADDRESS of a cafe-bar: 牛乳を')).toBe(
    'Add ******* of a ****-bar: **を',
  );
});

test('what is saved to the disk knows finished words, but no start of one and no card number', () => {
  const { conceal } = new TypedWords([], typing('teapot 4242424242424242').savedFilter);
  expect(conceal('teapot teapo 4242424242424242')).toBe('****** teapo 4242424242424242');
});

test('a word is masked after an escaped line break, and in a part of a URL', () => {
  expect(typing('thé milk').conceal(String.raw`"buy\nmilk" /find?q=buy%20milk&r=th%C3%A9&s=a%20b`)).toBe(
    String.raw`"buy\n****" /find?q=**********&r=********&s=a%20b`,
  );
});

test('a number that the app groups, and words that it encodes, are masked too', () => {
  const words = new TypedWords();
  words.addDraft('2025550143 kumquat');
  expect(words.conceal(`Call (202) 555-0143 about ${btoa('a kumquat salad')} by 12.30`)).toMatch(
    /^Call \([* ]+about \*+ by 12.30$/,
  );
});
