/**
 * Applies CSS to every root until the returned function is called. An adopted sheet changes no DOM and
 * needs no leave from a Content-Security-Policy, and one pushed onto the list is not recorded.
 */
export function passingStyle(roots: (Document | ShadowRoot)[], css: string): () => void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  for (const root of roots) root.adoptedStyleSheets.push(sheet);
  return () => {
    for (const { adoptedStyleSheets: sheets } of roots)
      if (sheets.includes(sheet)) sheets.splice(sheets.indexOf(sheet), 1);
  };
}
