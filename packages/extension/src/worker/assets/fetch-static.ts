import { type StaticType, staticTypeOf } from '@peek/protocol/assets';
import { download } from './download';
import type { Content } from './loaded-file';

const ACCEPT: Record<StaticType, string> = {
  stylesheet: 'text/css,*/*;q=0.1',
  image: 'image/avif,image/webp,image/apng,image/svg+xml,image/*,*/*;q=0.8',
  font: '*/*',
};

export async function fetchStatic(
  url: string,
  loadedAs: StaticType,
): Promise<Content & { type: StaticType }> {
  const { body, headers } = await download(url, ACCEPT[loadedAs]);
  const contentType = headers.get('content-type') ?? undefined;
  const type = staticTypeOf(url, contentType, loadedAs);
  if (!type) throw new Error('it is no stylesheet, image or font');
  return { body, contentType, type };
}
