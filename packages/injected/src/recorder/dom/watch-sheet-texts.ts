import type { adoptedStyleSheetData } from '@rrweb/types';
import type { Context } from '../context';
import { quietly } from '../scope';

/** How CSSOM spells a `var()` shorthand of which a longhand is overridden: with empty values. */
const LOST_VALUE = /[{;] [a-z][a-z-]*: ;/;

/**
 * Remembers the text that each constructed sheet was made from. The function that it returns gives the
 * texts of the newly adopted sheets whose rules, as rrweb read them, have lost a value.
 */
export function watchSheetTexts(
  context: Context,
): (adoption: adoptedStyleSheetData, host: Node | null) => { styleId: number; replaceSync: string }[] {
  const texts = new WeakMap<CSSStyleSheet, string>();
  context.when('view', ({ CSSStyleSheet: { prototype } }) => {
    for (const method of ['replace', 'replaceSync', 'insertRule', 'deleteRule'] as const)
      context.scope.hook(prototype, method, (proceed, [text], sheet) => {
        quietly(() =>
          method.startsWith('replace') && typeof text === 'string'
            ? texts.set(sheet, text)
            : texts.delete(sheet),
        );
        return proceed();
      });
  });

  return ({ styles = [], styleIds }, host) =>
    styles.flatMap(({ styleId, rules }) => {
      if (!rules.some(({ rule }) => LOST_VALUE.test(rule))) return [];
      const root = (host as Element | null)?.shadowRoot ?? (host as Document | null);
      const sheet = root?.adoptedStyleSheets[styleIds.indexOf(styleId)];
      const replaceSync = sheet && texts.get(sheet);
      return replaceSync ? [{ styleId, replaceSync }] : [];
    });
}
