import type { FailedFont } from '@peek/protocol/capture';
import { groupBy } from '@peek/protocol/group-by';
import type { Survey } from './survey';

export async function fontsSettled(): Promise<void> {
  await document.fonts.ready;
}

/** A browser loads a face only for text that needs it, so one in the state `error` was wanted. */
export function gatherFonts(survey: Survey): FailedFont[] {
  const faces = [...(document.fonts as unknown as Iterable<FontFace>)];
  const failed = groupBy(
    faces.filter(({ status }) => status === 'error'),
    ({ family }) => nameOf(family),
  );
  if (failed.size === 0) return [];

  const styles = [
    ...survey.texts.map(({ placed, style }) => ({ element: placed.element, style })),
    // Icon fonts are used by pseudo-elements alone.
    ...[...survey.layout.keys()]
      .map((element) => ({ element, style: getComputedStyle(element, '::before') }))
      .filter(({ style }) => /^".+"/.test(style.content)),
  ].filter(({ element }) => survey.inScope(element));
  const rules = [...document.styleSheets, ...document.adoptedStyleSheets].flatMap(fontFaceRules);

  return [...failed].map(([name, broken]) => {
    const othersLoaded = faces.some(({ family, status }) => nameOf(family) === name && status === 'loaded');
    const users = styles.filter(({ style }) => {
      const stack = style.fontFamily.split(',').map(nameOf);
      const wanted = stack.indexOf(name);
      const isFirstChoice = wanted >= 0 && stack.slice(0, wanted).every((earlier) => failed.has(earlier));
      return isFirstChoice && (!othersLoaded || broken.some((face) => serves(face, style)));
    });
    return {
      family: broken[0]?.family.replace(/["']/g, '') ?? name,
      urls: rules.filter(({ style }) => nameOf(style.fontFamily) === name).flatMap(urlsOf),
      element: users[0] && survey.capture(users[0].element),
      users: new Set(users.map(({ element }) => element)).size,
    };
  });
}

function nameOf(family: string): string {
  return family.replace(/["']/g, '').trim().toLowerCase();
}

function serves(face: FontFace, { fontWeight, fontStyle }: CSSStyleDeclaration): boolean {
  const [from = 400, to = from] = face.weight
    .replace('normal', '400')
    .replace('bold', '700')
    .split(' ')
    .map(Number);
  return (
    Number(fontWeight) >= from &&
    Number(fontWeight) <= to &&
    (face.style === 'normal') === (fontStyle === 'normal')
  );
}

function fontFaceRules(holder: CSSStyleSheet | CSSGroupingRule | null): CSSFontFaceRule[] {
  try {
    return [...(holder?.cssRules ?? [])].flatMap((rule) => {
      if (rule instanceof CSSFontFaceRule) return [rule];
      if (rule instanceof CSSImportRule) return fontFaceRules(rule.styleSheet);
      return rule instanceof CSSGroupingRule ? fontFaceRules(rule) : [];
    });
  } catch {
    // A sheet from another origin cannot be read.
    return [];
  }
}

function urlsOf({ style, parentStyleSheet }: CSSFontFaceRule): string[] {
  const base = parentStyleSheet?.href ?? document.baseURI;
  return [...style.getPropertyValue('src').matchAll(/url\("([^"#]+)/g)].flatMap(([, url = '']) =>
    URL.canParse(url, base) ? new URL(url, base).href : [],
  );
}
