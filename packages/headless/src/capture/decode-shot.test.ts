import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { decodeShot } from './decode-shot';

test('a screenshot decodes as it does with pngjs, under each filter and with or without alpha', () => {
  const side = fc.integer({ min: 1, max: 9 });
  const bytes = fc.uint8Array({ minLength: 324, maxLength: 324 });
  fc.assert(
    fc.property(side, side, bytes, fc.nat(4), fc.constantFrom(2, 6), (width, height, data, filter, type) => {
      const picture = new PNG({ width, height });
      picture.data.set(data.subarray(0, picture.data.length));
      const png = PNG.sync.write(picture, { filterType: filter, colorType: type });
      expect(decodeShot(png)).toEqual({ width, height, data: PNG.sync.read(png).data });
    }),
    { seed: 1 },
  );
});
