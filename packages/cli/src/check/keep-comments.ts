import { type Node, parseTree, visit } from 'jsonc-parser';

/**
 * A baseline's new text with the comments of its old one. A comment in, beside or above a finding stays above
 * that finding, and goes when it does. Any other stands at the top.
 */
export function keepComments(old: string, text: string): string {
  const before = findingsIn(old);
  const comments = new Map<string | undefined, string[]>();
  visit(old, {
    onComment(offset, length) {
      const owner =
        before.findLast(
          ({ from, to }) => from < offset && !old.slice(to, Math.max(to, offset)).includes('\n'),
        ) ?? before.find(({ from, listFrom }) => listFrom < offset && offset < from);
      comments.set(owner?.key, [...(comments.get(owner?.key) ?? []), old.slice(offset, offset + length)]);
    },
  });
  const take = (key: string | undefined, indent: string): string => {
    const lines = (comments.get(key) ?? []).map((comment) => `${comment}\n${indent}`);
    comments.delete(key);
    return lines.join('');
  };
  let result = take(undefined, '');
  let copied = 0;
  for (const { key, from } of findingsIn(text)) {
    result += text.slice(copied, from) + take(key, '    ');
    copied = from;
  }
  return result + text.slice(copied);
}

function findingsIn(text: string): { key: string; from: number; to: number; listFrom: number }[] {
  const list = field(parseTree(text, [], { allowTrailingComma: true }), 'findings');
  return (list?.children ?? []).map((finding) => ({
    key: ['page', 'fingerprint']
      .map((name) => String(field(finding, name)?.value).trim().toLowerCase())
      .join(),
    from: finding.offset,
    to: finding.offset + finding.length,
    listFrom: list?.offset ?? 0,
  }));
}

function field(object: Node | undefined, name: string): Node | undefined {
  return object?.children?.findLast(({ children }) => children?.[0]?.value === name)?.children?.[1];
}
