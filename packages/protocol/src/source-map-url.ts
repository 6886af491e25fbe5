/**
 * The absolute URL of the map that a script names, which is a `data:` URL for an inline one.
 * `header` is the value of the response's `SourceMap` header, which outranks the comment.
 */
export function sourceMapUrl(script: string, scriptUrl: string, header?: string | null): string | undefined {
  const named = header || lastComment(script);
  if (named?.startsWith('data:')) return named;
  return named && URL.canParse(named, scriptUrl) ? new URL(named, scriptUrl).href : undefined;
}

/** The JSON of a source map, or nothing for anything else, such as the page that a dev server gives for an unknown path. */
export function sourceMapJson(text: string): string | undefined {
  // The format allows a first line that stops the file from running as a script.
  const json = text.replace(/^\uFEFF?(\)\]\}'.*)?/, '');
  try {
    const map = JSON.parse(json);
    const complete =
      (typeof map.mappings === 'string' && Array.isArray(map.sources)) || Array.isArray(map.sections);
    return map.version === 3 && complete ? json : undefined;
  } catch {
    return undefined;
  }
}

function lastComment(script: string): string | undefined {
  let named: string | undefined;
  // Bundlers hold this comment in strings too; a real one runs to the end of its line.
  for (const match of script.matchAll(
    /\/[/*][#@][ \t]*sourceMappingURL=([^\s'"`*]*)[ \t]*(?:\*\/[ \t]*)?(.?)/g,
  ))
    if (match[1] && !match[2]) named = match[1];
  return named;
}
