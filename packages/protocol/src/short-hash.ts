/** FNV-1a, in 32 bits. It tells texts apart where a page cannot wait for `crypto.subtle`, and resists no attack. */
export function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
