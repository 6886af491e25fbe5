import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crx } from '@crxjs/vite-plugin';
import { defineConfig } from 'vite';
import { writeNotices } from '../../scripts/notices.mjs';
import { manifest } from './src/manifest';

export default defineConfig({
  plugins: [crx({ manifest }), finishInjectedScripts(), notices()],
  oxc: { jsx: { importSource: 'preact' } },
  build: {
    outDir: '../../dist/extension',
    emptyOutDir: true,
    target: `chrome${manifest.minimum_chrome_version}`,
    modulePreload: false,
    reportCompressedSize: false,
  },
});

function finishInjectedScripts() {
  return {
    name: 'peek:finish-injected-scripts',
    writeBundle({ dir }, bundle) {
      const edit = (file, change) =>
        writeFileSync(join(dir, file), change(readFileSync(join(dir, file), 'utf8')));
      // crxjs opens injected scripts to every site, which would let any of them detect the extension.
      edit('manifest.json', (text) =>
        JSON.stringify({ ...JSON.parse(text), web_accessible_resources: undefined }, null, 2),
      );
      for (const file of Object.keys(bundle)) {
        if (file.endsWith('.iife.js')) edit(file, (code) => ignoreListed(asciiOnly(code)));
        // crxjs also builds each injected script as a module, which nothing loads.
        else if (file.includes('.iife.ts-')) rmSync(join(dir, file));
      }
    },
  };
}

/** Chrome refuses a content script that holds a noncharacter, as rrweb's CSS parser does, as "not UTF-8". */
function asciiOnly(code) {
  return code.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/**
 * DevTools names the first frame that is not ignore-listed as the caller of console.log. The map is
 * inline, since DevTools cannot load a file of the extension for a page, and maps each line to itself.
 */
function ignoreListed(code) {
  const mappings = code.split('\n').map((_line, index) => (index === 0 ? 'AAAA' : 'AACA'));
  const map = {
    version: 3,
    sources: ['peek.js'],
    names: [],
    mappings: mappings.join(';'),
    ignoreList: [0],
  };
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${btoa(JSON.stringify(map))}\n`;
}

/** Collects before the end, since the injected scripts are in this build's chunks only until crxjs builds them apart. */
function notices() {
  const files = [];
  return {
    name: 'peek:notices',
    renderChunk(_code, { moduleIds }) {
      files.push(...moduleIds);
    },
    writeBundle: ({ dir }) => writeNotices(dir, files),
  };
}
