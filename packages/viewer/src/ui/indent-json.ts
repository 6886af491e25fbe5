/** Lays out compact JSON. Text that would not come back the same, such as a 64-bit id, is left as it was sent. */
export function indentJson(text: string): string {
  try {
    const value = JSON.parse(text);
    return JSON.stringify(value) === text.trim() ? JSON.stringify(value, null, 2) : text;
  } catch {
    return text;
  }
}
