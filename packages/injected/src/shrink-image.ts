/** Scales a base64 PNG to a size, as a JPEG if it would otherwise be over `maxBytes`. Nothing is fetched, so no content policy objects. */
export async function shrinkImage(
  png: string,
  width: number,
  height: number,
  maxBytes: number,
): Promise<{ base64: string; isJpeg: boolean }> {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  const canvas = new OffscreenCanvas(width, height);
  const options = { resizeWidth: width, resizeHeight: height, resizeQuality: 'high' } as const;
  canvas.getContext('2d')?.drawImage(await createImageBitmap(new Blob([bytes]), options), 0, 0);
  const lossless = await canvas.convertToBlob();
  const isJpeg = lossless.size > maxBytes;
  const reader = new FileReader();
  reader.readAsDataURL(isJpeg ? await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 }) : lossless);
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  return { base64: String(reader.result).replace(/^[^,]*,/, ''), isJpeg };
}
