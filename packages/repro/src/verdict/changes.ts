import { type Answer, type FileVersion, type Fingerprint, hash } from './fingerprint';

/** How the app differs between two runs of the same steps. Each list holds the names of files or endpoints. */
export interface Changes {
  code: string[];
  /** Answers with another status or other fields, as a change to the server's code gives. */
  answers: string[];
  /** Answers and documents that only say something else, as other data also gives. */
  words: string[];
  numbers: string[];
  /** A read gave something else. */
  data: boolean;
  /** Before the failing step, the page said something else. */
  page: boolean;
  /** Before the failing step, the page lacked a line that it had. */
  lostLines: boolean;
}

/** What a `polled` endpoint says changes by itself, so only its form counts. */
export function changesBetween(before: Fingerprint, now: Fingerprint, polled: string[]): Changes {
  const named = (keys: string[]) => keys.map((key) => now.names?.[key] ?? key);
  const goneStems = new Set(
    Object.entries(before.code).flatMap(([key, { stem }]) => (stem && !now.code[key] ? stem : [])),
  );
  const code = Object.entries(now.code).filter(([key, file]) => {
    const was = before.code[key];
    return was ? isOtherFile(was, file) : goneStems.has(file.stem ?? '');
  });
  const documents = Object.entries(now.documents).flatMap(([key, file]) => {
    const was = before.documents[key];
    return was && isOtherFile(was, file) ? key : [];
  });
  const polledKeys = new Set(polled.map(hash));
  const answers = Object.entries(now.answers).map(([key, answer]) => {
    const was = before.answers[key];
    const change = was && answerChange(was, answer);
    return {
      key,
      write: answer.write,
      change: change === 'form' || !polledKeys.has(key) ? change : undefined,
    };
  });
  const keysOf = (kind: string) => answers.filter(({ change }) => change === kind).map(({ key }) => key);
  const lines = new Set(now.lines);
  return {
    code: named(code.map(([key]) => key)),
    answers: named(keysOf('form')),
    words: named([...keysOf('words'), ...(code.length > 0 ? [] : documents)]),
    numbers: named(keysOf('numbers')),
    data: answers.some(({ write, change }) => !write && (change === 'words' || change === 'numbers')),
    page: before.page !== now.page,
    lostLines: before.lines.some((line) => !lines.has(line)),
  };
}

/** By the best sign that both have. */
function isOtherFile(was: FileVersion, now: FileVersion): boolean {
  const sign = (['content', 'etag', 'size'] as const).find(
    (name) => was[name] !== undefined && now[name] !== undefined,
  );
  return sign !== undefined && was[sign] !== now[sign];
}

function answerChange(was: Answer, now: Answer): 'form' | 'words' | 'numbers' | undefined {
  if (was.status !== now.status || (was.logged && now.logged === false)) return 'form';
  // An empty list shows no item, so only the lists that both have are compared.
  if (Object.entries(now.shapes).some(([list, shape]) => (was.shapes[list] ?? shape) !== shape))
    return 'form';
  if (was.values === undefined || now.values === undefined || was.values === now.values) return undefined;
  return was.words === now.words ? 'numbers' : 'words';
}
