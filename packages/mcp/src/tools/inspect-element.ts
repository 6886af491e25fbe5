import { PeekError } from '@peek/protocol/errors';
import { z } from 'zod';
import { pageArgs, withPage } from '../page';
import { defineTool } from '../tool';
import { viewFacts } from '../view-facts';

export const inspectElement = defineTool({
  name: 'inspect_element',
  group: 'checks',
  description:
    'Find out why one element looks as it does, or does not show: its computed styles, box model, painted colours, role, name and a crop.',
  input: {
    ...pageArgs,
    selector: z.string(),
    properties: z
      .array(z.string())
      .max(200)
      .optional()
      .describe('CSS properties, in place of the usual ones'),
    viewport: z.string().optional(),
  },
  annotations: { readOnlyHint: true },
  async run(args, call) {
    const [{ readElement }, { elementPhrase }, { modelImage }, { paintedText }] = await Promise.all([
      import('@peek/headless/reading/read-element'),
      import('@peek/analysis/name-element'),
      import('@peek/headless/pictures/model-image'),
      import('../painted-text'),
    ]);
    return withPage(args, call, async (view) => {
      const { name, crop, colors, unknownProperties, ...inspection } = await readElement(
        view,
        args.selector,
        args.properties,
      );
      if (unknownProperties.length > 0)
        throw new PeekError(
          'invalid_argument',
          `No CSS property is called ${unknownProperties.join(' or ')}.`,
          'Use names such as font-size or --brand.',
        );
      const { caveat, ...facts } = viewFacts(view, args);
      const { box, hidden } = inspection;
      const state =
        hidden || !box
          ? `does not show: ${hidden ?? 'it takes up no room'}`
          : `is ${box.width}x${box.height} at ${box.x},${box.y}`;
      return {
        summary: `${elementPhrase(name)} ${state}.${caveat}`,
        ...name,
        ...inspection,
        painted: colors && { ...(inspection.text && (await paintedText(view, name.ref, call))), colors },
        ...facts,
        images: crop ? [(await modelImage(view, crop)).image] : [],
      };
    });
  },
});
