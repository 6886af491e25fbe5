import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { findChromium } from '@peek/headless/find-chromium';
import { chromium } from 'playwright-core';
import { test } from 'vitest';

const folder = new URL('../../packages/extension/icons/', import.meta.url);
/** Chrome asks for a clear margin around the largest one. */
const MARGINS = { 16: 0, 32: 0, 48: 0, 128: 16 };

test("the extension's PNG icons, from icon.svg", async () => {
  const browser = await chromium.launch({ executablePath: await findChromium() });
  const page = await browser.newPage();
  const svg = readFileSync(new URL('icon.svg', folder), 'utf8');
  for (const [size, margin] of Object.entries(MARGINS)) {
    await page.setViewportSize({ width: Number(size), height: Number(size) });
    await page.setContent(`<body style="display: grid; margin: ${margin}px">${svg}`);
    await page.screenshot({ path: fileURLToPath(new URL(`${size}.png`, folder)), omitBackground: true });
  }
  await browser.close();
});
