import { z } from 'zod';
import { overwriteArg } from '../args';
import { outputFile } from '../output-file';
import { pageArgs, withPage } from '../page';
import { pictureArgs, pictureOf } from '../picture-args';
import { defineTool } from '../tool';
import { viewFacts } from '../view-facts';

export const takeScreenshot = defineTool({
  name: 'take_screenshot',
  group: 'recordings',
  description:
    'See a page, now or at any recorded moment. To find an element or read text, get_dom_snapshot costs less.',
  input: {
    ...pageArgs,
    ...pictureArgs,
    path: z.string().optional().describe('Also save it, full size, as this .png'),
    ...overwriteArg,
  },
  annotations: { idempotentHint: true },
  async run(args, call) {
    const file = outputFile(args, '.png');
    const { modelImage } = await import('@peek/headless/pictures/model-image');
    return withPage(args, call, async (view) => {
      const { png, box, isCut } = await pictureOf(view, args);
      file?.write(png);
      const { image, scale } = await modelImage(view, png);
      const { caveat, ...facts } = viewFacts(view, args);
      const what =
        args.selector !== undefined ? 'The element' : args.fullPage ? 'The whole page' : 'The viewport';
      const notes = [
        view.kind === 'replay' && 'replayed from the recording',
        isCut && 'cut off at the size limit',
        scale < 1 && `shown at ${Math.round(scale * 100)}% (a selector shows a part in more detail)`,
      ];
      return {
        summary: `${[what, `${box.width}x${box.height}`, ...notes].filter(Boolean).join(', ')}.${caveat}`,
        ...facts,
        width: box.width,
        height: box.height,
        path: file?.path,
        images: [image],
      };
    });
  },
});
