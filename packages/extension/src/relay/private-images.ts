import { rootsIn } from '@peek/injected/composed-tree';
import { isPrivate, PRIVATE } from '@peek/injected/privacy';

/** The URLs of the images in private parts of this document and its frames. One that also shows elsewhere is no secret. */
export function privateImages(): Set<string> {
  const hidden = new Set<string>();
  const open = new Set<string>();
  for (const root of rootsBelow(document)) {
    for (const image of root.querySelectorAll('img'))
      (isPrivate(image) ? hidden : open).add(image.currentSrc || image.src);
    const outer = 'host' in root ? root.host : root.firstElementChild;
    const inside = outer && isPrivate(outer) ? '*' : `${PRIVATE}, :is(${PRIVATE}) *`;
    for (const element of root.querySelectorAll(inside))
      for (const [, url = ''] of getComputedStyle(element).backgroundImage.matchAll(/url\("(.*?)"\)/g))
        hidden.add(url);
  }
  for (const url of open) hidden.delete(url);
  return hidden;
}

function rootsBelow(document: Document): ReturnType<typeof rootsIn> {
  return rootsIn(document).flatMap((root) => [
    root,
    ...[...root.querySelectorAll('iframe')].flatMap(({ contentDocument }) =>
      contentDocument ? rootsBelow(contentDocument) : [],
    ),
  ]);
}
