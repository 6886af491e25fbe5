import { clip, plural } from '@peek/protocol/text';
import { defineCheck } from '../check';

export const brokenImage = defineCheck({
  id: 'broken-image',
  category: 'visual',
  finds: 'A shown `<img>` whose file did not load or is no image. Not images that a recording merely lacks.',
  fix: 'Correct its src, or serve the file.',
  source: 'HTML, the img element',
  needs: ['images'],
  judge({ images }, { skip }) {
    const broken = images.filter((image) => image.broken);
    const known = broken.filter((image) => !image.unrecorded);
    if (known.length < broken.length)
      skip(`The recording lacks ${plural(broken.length - known.length, 'image')}.`);
    const pending = images.filter((image) => image.pending).length;
    if (pending > 0)
      skip(`${plural(pending, 'image')} had yet to load; a lazy one waits until it is scrolled to.`);
    return known.map(({ element, url }) => ({
      severity: 'error',
      message: 'The image did not load.',
      element,
      evidence: { url: clip(url, 200) },
    }));
  },
});
