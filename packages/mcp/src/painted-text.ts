import { hex } from '@peek/checks/contrast';
import { selectChecks } from '@peek/checks/select-checks';
import { worstPair } from '@peek/checks/visual/low-contrast-real';
import { PageCapture } from '@peek/headless/capture/page-capture';
import type { PageView } from '@peek/headless/page-view';
import type { Call } from './call';

/** The colours of an element's least legible text as they are painted, read as `low-contrast-real` reads them. */
export async function paintedText(
  view: PageView,
  selector: string,
  { deadline, signal }: Call,
): Promise<{ text: string; background: string; contrast: number } | undefined> {
  const { axeRules } = await selectChecks(['low-contrast-real']);
  const capture = await PageCapture.open(view, {
    selector,
    axeRules,
    siteFiles: new Map(),
    deadline,
    signal,
  });
  try {
    const { texts } = await capture.part('paint');
    const [worst] = texts.flatMap((text) => worstPair(text) ?? []).sort((a, b) => a.ratio - b.ratio);
    return (
      worst && {
        text: hex(worst.foreground),
        background: hex(worst.background),
        contrast: Math.floor(worst.ratio * 100) / 100,
      }
    );
  } finally {
    await capture.close();
  }
}
