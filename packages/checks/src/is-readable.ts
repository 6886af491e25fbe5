import type { TextRun } from '@peek/protocol/capture';

/** Whether a text is meant to be read: it says something in a human language, and is no icon, ornament or disabled control. */
export function isReadable({ text, incidental }: TextRun): boolean {
  return !incidental && /[\p{L}\p{N}]/u.test(text);
}
