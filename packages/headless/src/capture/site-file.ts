import { type SiteFile, Unavailable } from '@peek/protocol/capture';
import { webOrigin } from '@peek/protocol/origins';
import type { PageView } from '../page-view';

/** By URL. An audit passes one to all of its captures, so that each file is fetched once. */
export type SiteFiles = Map<string, Promise<SiteFile>>;

const TIMEOUT_MS = 5_000;
/** RFC 9309 asks for five redirects, and for at least 500 KiB to be read. */
const MAX_REDIRECTS = 5;
const MAX_BYTES = 500 * 1_024;

/** A file at the root of the page's origin: fetched for a running page, and for a replay taken from its recording. */
export async function siteFile(view: PageView, name: string, fetched: SiteFiles): Promise<SiteFile> {
  const origin = webOrigin(view.url);
  if (!origin) throw new Unavailable(`The page is not on a web server, so it has no ${name}.`);
  const url = `${origin}/${name}`;
  if (view.kind === 'replay') return recorded(view, url, name);
  const file = fetched.get(url) ?? download(view, url, name);
  fetched.set(url, file);
  return file;
}

async function download({ page }: PageView, url: string, name: string): Promise<SiteFile> {
  const response = await page.request
    .get(url, { timeout: TIMEOUT_MS, maxRedirects: MAX_REDIRECTS })
    .catch(() => {
      throw new Unavailable(`${name} could not be fetched.`);
    });
  const text = new TextDecoder().decode((await response.body()).subarray(0, MAX_BYTES));
  await response.dispose();
  return { url, status: response.status(), text };
}

function recorded({ recording }: PageView, url: string, name: string): SiteFile {
  const request = recording
    .rows('request', { text: url, newestFirst: true, limit: 20 })
    .find((row) => row.url === url);
  const body = request && recording.requestDetail(request.id).responseBody;
  if (!request?.status || (request.status < 400 && (body?.text === undefined || body.truncated)))
    throw new Unavailable(
      `A replay has no network, and the recording holds no ${name}. Check by url instead.`,
    );
  return { url, status: request.status, text: body?.text ?? '' };
}
