import { isLoopback } from './origins';

/**
 * Where `peek view` serves. It is on loopback, so the extension must know it by this: a recording of
 * the viewer would become the latest session, and open to agents the recordings that are closed to them.
 */
export const VIEWER_PATH = '/__peek__/';

export function isViewerUrl(url: string): boolean {
  return isLoopback(url) && new URL(url).pathname.startsWith(VIEWER_PATH);
}
