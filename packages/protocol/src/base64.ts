/** UTF-8 text in base64, wherever the code runs. */

const BYTES_PER_CALL = 8_192;

/** Empty for what is no base64. */
export function decodeText(base64: string): string {
  try {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
    return new TextDecoder().decode(bytes);
  } catch {
    return '';
  }
}

export function encodeText(text: string): string {
  const bytes = new TextEncoder().encode(text);
  let binary = '';
  for (let at = 0; at < bytes.length; at += BYTES_PER_CALL)
    binary += String.fromCharCode(...bytes.subarray(at, at + BYTES_PER_CALL));
  return btoa(binary);
}
