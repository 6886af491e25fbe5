import { newContext } from '../browser';

/** A self-contained HTML document as a PDF, with no script run and no request made. */
export async function printPdf(html: string): Promise<Buffer> {
  const context = await newContext({ javaScriptEnabled: false, offline: true });
  try {
    const page = await context.newPage();
    await page.setContent(html);
    return await page.pdf({ printBackground: true, preferCSSPageSize: true, tagged: true, outline: true });
  } finally {
    await context.close();
  }
}
