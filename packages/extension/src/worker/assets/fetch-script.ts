import { inlineScriptsOf } from '@peek/protocol/inline-scripts';
import { webOrigin } from '@peek/protocol/origins';
import { redactUrl } from '@peek/protocol/redact/url';
import { sourceMapJson, sourceMapUrl } from '@peek/protocol/source-map-url';
import { download } from './download';
import type { Content, LoadedFile } from './loaded-file';

export interface Script extends Content {
  /** Its separate source map, and the URL under which readers look for it. */
  map?: { url: string; storedAs: string };
}

/** The script that the tab ran from `name`, or the inline scripts of that document. */
export async function fetchScript(name: string, file: LoadedFile, isDocument: boolean): Promise<Script> {
  // A link that holds a token may work only once, or do something each time.
  if (isDocument && redactUrl(file.url) !== file.url) throw new Error('its URL holds a secret');
  const { body, headers } = await download(file.url, isDocument ? 'text/html' : '*/*', isDocument);
  const text = await body.text();
  if (isDocument) return { body: new Blob([inlineScriptsOf(text)]), contentType: 'text/html' };

  const contentType = headers.get('content-type') ?? undefined;
  if (/html|json/i.test(contentType ?? '')) throw new Error('the server no longer answers with a script');
  // Read against a newer build, a stack would name the wrong lines.
  const etag = headers.get('etag');
  const rebuilt = (etag && file.etag && etag !== file.etag) || (file.size && file.size !== body.size);
  if (rebuilt) throw new Error('it was rebuilt after the page loaded it');
  const header = headers.get('sourcemap') ?? headers.get('x-sourcemap');
  const url = sourceMapUrl(text, file.url, header);
  if (!url || webOrigin(url) !== webOrigin(file.url)) return { body, contentType };
  const storedAs = header ? `${name}.map` : redactUrl(sourceMapUrl(text, name) ?? url);
  return { body, contentType, map: { url, storedAs } };
}

export async function fetchSourceMap(url: string): Promise<Content> {
  const { body } = await download(url, 'application/json,*/*');
  const json = sourceMapJson(await body.text());
  if (json === undefined) throw new Error('it is no source map');
  return { body: new Blob([json]), contentType: 'application/json' };
}
