/** By what a field's autocomplete hint, name and label say. The first that fits wins; none is anyone's real data. */
const BY_MEANING: [RegExp, string][] = [
  [/e ?mail/, 'alex.morgan@example.com'],
  [/pass ?(word|phrase|code)|\bpwd\b/, 'Tr1cky-Passw0rd!'],
  [/\bcc (csc|cvc)|\bcv[vc]|security code/, '123'],
  [/\bexp\w* month/, '12'],
  [/\bexp\w* year/, '2035'],
  [/\bcc exp|expir/, '12/35'],
  [/\bcc number|card ?(number|no)|credit card/, '4242424242424242'],
  [/one time|\botp\b|verification/, '123456'],
  [/phone|mobile|\btel\b/, '2025550143'],
  [/\burl\b|website|homepage/, 'https://example.com'],
  [/user ?name|login|nickname|handle/, 'alexmorgan'],
  [/company|organi[sz]ation\b(?! title)|employer|business/, 'Example Ltd'],
  [/(first|given|fore) ?name|\bfname/, 'Alex'],
  [/(last|family|sur) ?name|\blname/, 'Morgan'],
  [/zip|post(al)? ?code/, '94103'],
  [/city|town|address level ?2/, 'San Francisco'],
  [/\bstate\b|province|region|address level ?1/, 'California'],
  [/country/, 'United States'],
  [/address (line ?)?2|apartment|suite/, 'Suite 4'],
  [/address|street/, '123 Market Street'],
  [/birth|\bdob\b|bday/, '1990-04-12'],
  [/\bdate\b/, '2035-06-15'],
  [/\bage\b/, '34'],
  [/\byear\b/, '2020'],
  [/quantity|\bqty\b|amount|count|price/, '2'],
  [/name/, 'Alex Morgan'],
  [/job|title|subject/, 'Product question'],
  [/message|comment|description|note|bio|about/, 'This is a short message, written to test the form.'],
];

const BY_TYPE: Record<string, string> = {
  email: 'email',
  password: 'password',
  tel: 'phone',
  url: 'url',
};

/** A value that a person might enter, within the field's own limits. `label` is its accessible name. */
export function believableValue(field: HTMLInputElement | HTMLTextAreaElement, label: string): string {
  const hints = [BY_TYPE[field.type], field.autocomplete, label, field.name, field.id, field.placeholder];
  const meant = hints.map((hint) => meaningOf(hint ?? '')).find(Boolean);
  const { min = '', max = '', pattern = '' } = field as Partial<HTMLInputElement>;
  if (field.type === 'number' || field.type === 'range')
    return numberWithin(field as HTMLInputElement, Number(meant) || 2);
  const moment = momentOf(field.type, meant?.startsWith('1990') ? meant : '2035-06-15');
  if (moment) return min && moment < min ? min : max && moment > max ? max : moment;
  const { minLength, maxLength } = field;
  const fitted = [meant ?? 'Sample text', field.placeholder, ...patternGuesses()]
    .filter(Boolean)
    .map((text) => text.padEnd(minLength, text).slice(0, maxLength > 0 ? maxLength : undefined));
  const probe = Object.assign(document.createElement('input'), pattern ? { pattern } : {});
  return fitted.find((value) => !Object.assign(probe, { value }).validity.patternMismatch) ?? fitted[0] ?? '';
}

function meaningOf(hint: string): string | undefined {
  const words = hint
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\W_]+/g, ' ')
    .toLowerCase();
  return BY_MEANING.find(([meaning]) => meaning.test(words))?.[1];
}

function momentOf(type: string, day: string): string | undefined {
  return {
    date: day,
    'datetime-local': `${day}T10:30`,
    month: day.slice(0, 7),
    week: '2035-W24',
    time: '10:30',
    color: '#336699',
  }[type];
}

function numberWithin({ min, max, step }: HTMLInputElement, wanted: number): string {
  // Steps count from the minimum, so that is the one value sure to be on one.
  if (min && (wanted < Number(min) || (step && step !== '1'))) return min;
  return max && wanted > Number(max) ? max : String(Number(step) > 1 ? step : wanted);
}

/** Most patterns ask for a run of digits or letters of some length. */
function patternGuesses(): string[] {
  const runs = ['1234567890123456', 'ABCDEFGHIJKLMNOP', 'abcdefghijklmnop'];
  return [
    '202-555-0143',
    ...runs.flatMap((run) => [...run].map((_letter, at) => run.slice(0, run.length - at))),
  ];
}
