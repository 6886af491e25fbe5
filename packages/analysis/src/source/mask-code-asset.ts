import { decodeText, encodeText } from '@peek/protocol/base64';
import type { EntryOf } from '@peek/protocol/entries';
import { redactCode, rewriteInlineMaps, rewriteSources } from '@peek/protocol/redact/script';

/** Masks a script or a source map that another peek may have stored, and leaves out the source files that are not `kept`. */
export function maskCodeAsset(asset: EntryOf<'asset'>, kept = (_source: string) => true): EntryOf<'asset'> {
  if (!asset.base64 || (asset.type !== 'script' && asset.type !== 'source-map')) return asset;
  const rewrite = (code: string, source: string): string | undefined =>
    kept(source) ? redactCode(code) : undefined;
  const text = decodeText(asset.base64);
  const masked =
    asset.type === 'script' ? rewriteInlineMaps(text, rewrite, redactCode) : rewriteSources(text, rewrite);
  return masked === text ? asset : { ...asset, base64: encodeText(masked) };
}
