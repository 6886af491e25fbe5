import { parse, stringify, TomlError } from 'smol-toml';
import { type Format, SERVER_NAME } from './format';
import { appendLines } from './splice';

export const toml: Format = {
  listed: false,

  parse(text) {
    try {
      return parse(text, { integersAsBigInt: 'asNeeded' });
    } catch (error) {
      throw error instanceof TomlError ? new Error(`it is not valid TOML (line ${error.line})`) : error;
    }
  },

  add(text, key, entry) {
    const tables = stringify({ [key]: { [SERVER_NAME]: entry } }).trim();
    return appendLines(text, text === '' ? tables : `\n${tables}`);
  },

  remove(text, key) {
    const ownHeader = new RegExp(`^\\s*\\[\\s*["']?${key}["']?\\s*\\.\\s*["']?${SERVER_NAME}["']?\\s*[.\\]]`);
    const kept: string[] = [];
    let inOwnTable = false;
    for (const line of text.split(/(?<=\n)/)) {
      if (/^\s*\[/.test(line)) {
        inOwnTable = ownHeader.test(line);
        if (inOwnTable && kept.at(-1)?.trim() === '') kept.pop();
      }
      if (!inOwnTable || /^\s*(#|$)/.test(line)) kept.push(line);
    }
    return text.endsWith('\n') ? kept.join('') : kept.join('').replace(/\r?\n$/, '');
  },
};
