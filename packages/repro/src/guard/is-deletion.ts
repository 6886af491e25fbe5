import { destructiveTerm } from '@peek/protocol/destructive';

export interface SentRequest {
  method: string;
  url: string;
  body?: string | null;
}

const READS = ['GET', 'HEAD', 'OPTIONS'];
const DELETING_TERMS = ['delete', 'remove', 'erase', 'destroy', 'purge'];
/** Where a body or a query names what is to be done, and not what someone typed. */
const VERB_FIELD =
  /(?:^|[?&"])(?:_method|_action|action|intent|op|operation|operationName|cmd|method|type)(?:=|"\s*:\s*"|"\r\n\r\n)([\w.:/-]{1,80})/g;
/** A field that is itself the order, as in `?delete=3` or `{"deleted":true}`. */
const DELETING_FIELD =
  /(?:^|[?&])(?:delete|remove|del)(?:_?id)?=(?!0|false)|"(?:is_?)?(?:deleted?|removed?|trashed|_destroy)"\s*:\s*true/i;
const DELETING_WORD = /delet|remove|destroy|purge|trash|\bdel\b/i;
const FOR_GOOD = /can(no|'|’)t be undone|irreversible|permanently|for good|trash/i;
const MUTATION = /"query"\s*:\s*"(?:\s|\\n)*mutation\b([^{]{0,2000}\{(?:\s|\\n)*\w+)/;
const QUERY = /^\[?\s*\{.*"query"\s*:\s*"(?:\s|\\n)*(query\b|\{)/s;
/** What dev servers' own clients post. */
const TOOLING = /^\/(__nextjs|__vite|__nuxt|_next\/|@vite\/|sockjs-node\/)/;

/** Whether a request could change data. */
export function isWrite({ method, url, body }: SentRequest): boolean {
  if (READS.includes(method) || TOOLING.test(new URL(url).pathname)) return false;
  return !body || MUTATION.test(body) || !QUERY.test(body);
}

/** A DELETE, or a request that says as much in its path, its query or the name of its operation. */
export function isDeletion({ method, url, body }: SentRequest): boolean {
  if (method === 'DELETE') return true;
  const { pathname, search } = new URL(url);
  if (DELETING_FIELD.test(search) || DELETING_FIELD.test(body ?? '')) return true;
  const verbs = [...`${search}&${body ?? ''}`.matchAll(VERB_FIELD)].map(([, verb = '']) => verb);
  // A page about removed items is none, whereas a link that ends in /delete is.
  if (!isWrite({ method, url, body }))
    return [...pathname.split('/'), ...verbs].some((word) =>
      /^(delete|remove|destroy)([-_A-Z.]|$)/.test(word),
    );
  const order = [pathname, ...verbs, MUTATION.exec(body ?? '')?.[1]?.replace(/\(.*\)/s, '')].join(' ');
  return DELETING_WORD.test(order) || saysDelete(order);
}

export function asksAboutDeleting(question: string): boolean {
  return FOR_GOOD.test(question) || saysDelete(question);
}

function saysDelete(text: string): boolean {
  const words = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return DELETING_TERMS.includes(destructiveTerm([words], ['destroy', 'purge']) ?? '');
}
