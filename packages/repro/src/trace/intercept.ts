import { webOrigin } from '@peek/protocol/origins';
import { sourceMapUrl } from '@peek/protocol/source-map-url';
import { isLibrary } from '@peek/protocol/source-path';
import type { CDPSession, Page } from 'playwright-core';
import { isSameSite } from '../plan/watch-options';
import type { ServedCode } from './served-code';

const MAP_LIMIT_MS = 20_000;
/** Dev servers' own code, and styles and data that they serve as modules. */
const NOT_THE_APP =
  /node_modules[_/]|\/@id\/|\/@vite|turbopack|\.(css|scss|less|json|svg|png)$|\/webpack\.js$/;
const STYLE_MODULE = /[?&](type=style|lang\.s?css)/;

interface Header {
  name: string;
  value: string;
}

/**
 * Has the page run probed scripts in place of the app's. The requests go out as ever, past the run's guard, and only
 * their replies change. It gives what each changed reply held, by URL.
 */
export async function interceptScripts(
  page: Page,
  devtools: CDPSession,
  origin: string,
  code: ServedCode,
): Promise<Map<string, string>> {
  const originals = new Map<string, string>();

  async function mapOf(url: string, text: string, header: string | undefined): Promise<string | undefined> {
    const named = sourceMapUrl(text, url, header);
    if (!named || webOrigin(named) !== webOrigin(url)) return undefined;
    const reply = await page.request.get(named, { maxRedirects: 0, timeout: MAP_LIMIT_MS }).catch(() => {});
    return reply?.text().finally(() => reply.dispose());
  }

  async function probe(
    requestId: string,
    url: string,
    isDocument: boolean,
    headers: Header[],
  ): Promise<boolean> {
    const header = (name: string) => headers.find((each) => each.name.toLowerCase() === name)?.value;
    const type = header('content-type') ?? '';
    if (isDocument ? !type.includes('html') : isLibrary(url) || STYLE_MODULE.test(url)) return false;
    if (!isDocument && NOT_THE_APP.test(new URL(url).pathname)) return false;
    const { body, base64Encoded } = await devtools.send('Fetch.getResponseBody', { requestId });
    const bytes = Buffer.from(body, base64Encoded ? 'base64' : 'utf8');
    // Bytes that are not UTF-8 would not come back as they were, so such a file is left alone.
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
    const isPinned = /'sha\d+-/.test(`${header('content-security-policy')} ${text}`);
    const probed = isDocument
      ? withoutIntegrity(isPinned ? text : code.probeDocument(url, text))
      : code.probeScript(url, text, await mapOf(url, text, header('sourcemap')));
    if (probed === text) return false;
    originals.set(url, text);
    await devtools.send('Fetch.fulfillRequest', {
      requestId,
      responseCode: 200,
      responseHeaders: headers.filter(({ name }) => !/^content-(length|encoding)$/i.test(name)),
      body: Buffer.from(probed).toString('base64'),
    });
    return true;
  }

  devtools.on('Fetch.requestPaused', async ({ requestId, request: { url }, resourceType, ...reply }) => {
    const isProbed =
      reply.responseStatusCode === 200 &&
      isSameSite(url, origin) &&
      (await probe(requestId, url, resourceType === 'Document', reply.responseHeaders ?? []).catch(
        () => false,
      ));
    if (!isProbed) await devtools.send('Fetch.continueRequest', { requestId }).catch(() => {});
  });
  await devtools.send('Fetch.enable', {
    patterns: (['Script', 'Document'] as const).map((resourceType) => ({
      resourceType,
      requestStage: 'Response',
    })),
  });
  return originals;
}

/** A probed script no longer has its hash. The attribute's name keeps its length, and so every place its column. */
function withoutIntegrity(html: string): string {
  return html.replace(/(<(?:script|link)\b[^<>]*\s)integrity(?==)/gi, '$1data-hash');
}
