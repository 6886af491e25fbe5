import { webOrigin } from '@peek/protocol/origins';
import type { Viewport } from '@peek/protocol/viewport';
import type { Recording } from '@peek/store/recording';
import type { CDPSession } from 'playwright-core';
import { confinement } from '../confinement';
import { pageBundle } from '../page-bundle';
import type { Lack, PageView } from '../page-view';
import { forceHover } from './force-hover';
import { readMoment } from './read-moment';
import { serveAssets } from './serve-assets';
import { openBlank, releaseStage, takeStage } from './stage';

/** Where a page is rebuilt whose own URL a browser would not ask the network for. */
const NO_ADDRESS = 'http://replay.invalid/';

export interface Replay extends PageView {
  close(): void;
}

/** Rebuilds a moment at its own URL, with no page script and no network. At another `viewport`, only CSS reflows. */
export async function openReplay(
  recording: Recording,
  ts: number,
  { viewport }: { viewport?: Viewport } = {},
): Promise<Replay> {
  const moment = readMoment(recording, ts);
  const { url, media } = moment;
  const size = viewport ?? moment.viewport;
  const stage = await takeStage();
  const { page } = stage;
  const lacks: Lack[] = [];
  stage.answer = serveAssets(recording, ts, lacks);
  let hover: CDPSession | undefined;
  const close = (): void => {
    hover?.detach().catch(() => undefined);
    releaseStage(stage);
  };
  try {
    const ownFile = recording.info.source === 'headless' && url.startsWith('file:') && !confinement();
    await Promise.all([
      page.setViewportSize(size),
      page.emulateMedia(media),
      openBlank(stage, webOrigin(url) || ownFile ? url : NO_ADDRESS),
    ]);
    const bundle = await pageBundle<typeof import('@peek/injected/bundles/replay')>(page, 'replay');
    const still = await bundle.evaluateHandle(
      async (api, [json, at]) => {
        const built = api.showMoment(json, at);
        await built.load();
        return built;
      },
      [JSON.stringify(moment.document), ts] as const,
    );
    hover = await forceHover(
      page,
      still,
      size.width === moment.viewport.width && size.height === moment.viewport.height,
    );
    lacks.push(
      ...(await still.evaluate((built) => {
        built.rest();
        return built.lacks();
      })),
    );
  } catch (error) {
    close();
    throw error;
  }
  return { kind: 'replay', page, root: page.mainFrame(), url, recording, ts, lacks, close };
}
