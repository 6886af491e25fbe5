import { controlOf } from './control-of';

export function fileInputOf(target: Element): Element | null {
  return controlOf(target, 'input[type=file]') ?? null;
}

/** As a link would, so that the page's cookies go with it. */
export function requestDownload(href: string): void {
  Object.assign(document.createElement('a'), { href, download: '' }).click();
}
