const SIGNS = [
  /\d{3,}|(?=[\da-f]*\d)[\da-f]{6,}/i,
  // React's useId, in each of its spellings.
  /[:«»]|^_r_/,
  /^(css|sc|jsx|jss|svelte|emotion|ember|radix|headlessui|react-aria)[-_\d]|^(mui|rc|mat|cdk)[-_].*\d/i,
  // CSS modules.
  /__(?=.*[A-Z\d])[\w-]{5,6}$/,
];

/** Whether an id or class holds a long counter, a hash or the mark of a library that makes names up, and so may change. */
export function looksGenerated(name: string): boolean {
  return SIGNS.some((sign) => sign.test(name));
}
