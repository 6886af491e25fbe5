import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import { redactText } from '@peek/protocol/redact/text';
import { clip, collapseSpace } from '@peek/protocol/text';
import { duckDuckGo, type SearchResult, searxng } from './engines';

const DUCKDUCKGO_URL = 'https://html.duckduckgo.com/html/';
const TIMEOUT_MS = 20_000;

/** Asks the one engine that the settings choose. If that fails, the query goes to no other. */
export async function searchWeb(query: string, cancelled: AbortSignal) {
  const engine = process.env[searxng.setting]?.trim() ? searxng : duckDuckGo;
  const address = process.env[engine.setting]?.trim() || DUCKDUCKGO_URL;
  const failure = (what: string, next: string) => new PeekError('search_failed', what, next);
  if (!webOrigin(address))
    throw failure(
      `${engine.setting} is not an http or https URL.`,
      'Ask the user to give it with its scheme.',
    );

  // An error message that is pasted as the query may hold a token.
  const url = engine.urlOf(address, redactText(query));
  const { status, body } = await fetch(url, {
    signal: AbortSignal.any([cancelled, AbortSignal.timeout(TIMEOUT_MS)]),
  })
    .then(async (response) => ({ status: response.status, body: await response.text() }))
    .catch(() => {
      throw failure(
        `${engine.name} did not answer.`,
        `Check the connection, and ${engine.setting} if it is set.`,
      );
    });
  let found: SearchResult[] | undefined;
  try {
    if (status === 200) found = engine.read(body);
  } catch {
    // Refused below, like any other body that is no list.
  }
  if (!found)
    throw failure(`${engine.name} answered with status ${status} and no list of results.`, engine.remedy);
  const tidy = (text: string) => clip(collapseSpace(text), 300);
  const results = found
    .filter((result) => webOrigin(result.url))
    .map((result) => ({ title: tidy(result.title), url: result.url, snippet: tidy(result.snippet) }));
  return { engine: engine.name, results };
}
