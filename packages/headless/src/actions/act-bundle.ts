import type { Frame, JSHandle } from 'playwright-core';
import { pageBundle } from '../page-bundle';

export type ActApi = typeof import('@peek/injected/bundles/act');

export function actBundle(frame: Frame): Promise<JSHandle<ActApi>> {
  return pageBundle<ActApi>(frame, 'act');
}
