import type { Concealer } from '@peek/protocol/conceal/concealer';
import { inlineScriptsOf } from '@peek/protocol/inline-scripts';
import { webOrigin } from '@peek/protocol/origins';
import { redactScript, redactSourceMap } from '@peek/protocol/redact/script';
import { redactUrl } from '@peek/protocol/redact/url';
import { sourceMapJson, sourceMapUrl } from '@peek/protocol/source-map-url';
import { download } from './download';
import type { Content, LoadedFile } from './loaded-file';

export interface Script extends Content {
  /** Its separate source map, and the URL under which readers look for it. */
  map?: { url: string; storedAs: string };
}

/** The script that the tab ran from `name`, or the inline scripts of that document. */
export async function fetchScript(
  name: string,
  file: LoadedFile,
  isDocument: boolean,
  concealer: Concealer,
): Promise<Script> {
  // A link that holds a token may work only once, or do something each time.
  if (isDocument && redactUrl(concealer.secrets.conceal(file.url)) !== file.url)
    throw new Error('its URL holds a secret');
  const { body, headers } = await download(file.url, isDocument ? 'text/html' : '*/*', isDocument);
  const text = await body.text();
  if (isDocument)
    return { body: new Blob([concealer.text(inlineScriptsOf(text))]), contentType: 'text/html' };

  const contentType = headers.get('content-type') ?? undefined;
  if (/html|json/i.test(contentType ?? '')) throw new Error('the server no longer answers with a script');
  // Read against a newer build, a stack would name the wrong lines.
  const etag = headers.get('etag');
  const rebuilt = (etag && file.etag && etag !== file.etag) || (file.size && file.size !== body.size);
  if (rebuilt) throw new Error('it was rebuilt after the page loaded it');
  const header = headers.get('sourcemap') ?? headers.get('x-sourcemap');
  const url = sourceMapUrl(text, file.url, header);
  const script = { body: new Blob([redactScript(text, concealer.code)]), contentType };
  if (!url || webOrigin(url) !== webOrigin(file.url)) return script;
  const storedAs = header ? `${name}.map` : redactUrl(sourceMapUrl(text, name) ?? url);
  return { ...script, map: { url, storedAs } };
}

export async function fetchSourceMap(url: string, concealer: Concealer): Promise<Content> {
  const { body } = await download(url, 'application/json,*/*');
  const json = sourceMapJson(await body.text());
  if (json === undefined) throw new Error('it is no source map');
  return { body: new Blob([redactSourceMap(json, concealer.code)]), contentType: 'application/json' };
}
