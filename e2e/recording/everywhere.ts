import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { joinNumbers } from '@peek/store/number-columns';
import Database from 'better-sqlite3';

/** Every place that a recorded value can reach, as plain text. */

const FORMATS = ['bundle', 'html', 'markdown', 'playwright', 'rrweb', 'har'];

/** Every file under PEEK_HOME as it is, and every compressed value of the database unpacked. */
export function everythingStored({ peekHome }) {
  const db = new Database(join(peekHome, 'sessions.db'), { readonly: true });
  const unpack = (query) =>
    db
      .prepare(query)
      .pluck()
      .all()
      .map((data) => brotliDecompressSync(data));
  const unpacked = [
    ...unpack('SELECT data FROM chunks WHERE sealed').map(joinNumbers),
    ...unpack('SELECT detail FROM rows WHERE detail IS NOT NULL'),
    ...unpack('SELECT data FROM blobs WHERE compressed'),
  ];
  db.close();
  return withDecoded(Buffer.concat([...filesUnder(peekHome), ...unpacked]).toString('latin1'));
}

/** The files that Chrome keeps for extensions. Its own history and cache are not peek's doing. */
export function extensionFiles({ userDataDir }) {
  const files = filesUnder(userDataDir, (path) => /extension/i.test(relative(userDataDir, path)));
  // IndexedDB writes some strings with two bytes to a letter.
  return Buffer.concat(files).toString('latin1').replaceAll('\0', '');
}

export async function everyExport(peek, home, sessionId) {
  const exports = FORMATS.map(async (format) => {
    const path = join(home.dir, `${sessionId}-${format}`);
    const { code, stderr } = await peek(['sessions', 'export', sessionId, '--format', format, '--out', path]);
    if (code !== 0) throw new Error(stderr);
    return [format, withDecoded(unzipped(readFileSync(path)))];
  });
  return Object.fromEntries(await Promise.all(exports));
}

/** What the reading tools tell of a session: each request, each error with its source, and the page in each format. */
export async function everyReply({ ask, requests, logs }) {
  const [all, lines] = [await requests(), await logs()];
  const replies = [all, lines, await ask('get_session_summary')];
  for (const { id } of all) replies.push(await ask('get_request', { requestId: id }));
  for (const { id, level } of lines)
    if (level === 'error') replies.push(await ask('get_user_action_before_error', { errorId: id }));
  for (const format of ['html', 'outline', 'markdown'])
    replies.push(await ask('get_dom_snapshot', { format }));
  return JSON.stringify(replies);
}

/** Each of the secrets that a text holds, with what leads up to it. */
export function leaksIn(text, secrets) {
  return secrets.flatMap((secret) => {
    const at = text.indexOf(secret);
    return at < 0 ? [] : text.slice(Math.max(0, at - 100), at + secret.length + 20);
  });
}

function filesUnder(folder, wanted = () => true) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter(wanted)
    .map((path) => readFileSync(path));
}

function unzipped(bytes) {
  return (bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes).toString('latin1');
}

/** Assets, inline source maps and the HTML export's answers are in base64, some within others. */
function withDecoded(text) {
  const encoded = [...text.matchAll(/(?:base64,|"base64":"|"(?=H4sI))([A-Za-z\d+/]+=*)/g)];
  return [text, ...encoded.map(([, base64]) => withDecoded(unzipped(Buffer.from(base64, 'base64'))))].join(
    '\n',
  );
}
