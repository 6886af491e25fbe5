import { plural } from '@peek/protocol/text';
import type { TokenFamily } from '@peek/protocol/token-reading';
import { z } from 'zod';
import { pageArgs, withPage } from '../page';
import { defineTool } from '../tool';
import { viewFacts } from '../view-facts';

export const extractTokens = defineTool({
  name: 'extract_tokens',
  group: 'checks',
  description:
    'The colours, type, spacing, radii and shadows that a page paints, counted. Use it to match a design or to find near-duplicates.',
  input: { ...pageArgs, scope: z.string().optional().describe('Selector'), viewport: z.string().optional() },
  annotations: { readOnlyHint: true },
  async run(args, call) {
    const [{ readTokens }, { mergeTokens }] = await Promise.all([
      import('@peek/headless/reading/read-tokens'),
      import('@peek/checks/tokens/merge-tokens'),
    ]);
    return withPage(args, call, async (view) => {
      const { readings, authorStyles } = await readTokens(view, args.scope);
      const family = (name: TokenFamily) => mergeTokens(readings, name);
      const tokens = {
        colors: family('colors'),
        typography: {
          families: family('families'),
          sizes: family('sizes'),
          weights: family('weights'),
          lineHeights: family('lineHeights'),
        },
        spacing: family('spacing'),
        radii: family('radii'),
        shadows: family('shadows'),
      };
      const { caveat, ...facts } = viewFacts(view, args);
      const counts = [
        plural(tokens.colors.total, 'colour'),
        plural(tokens.typography.sizes.total, 'type size'),
        plural(tokens.spacing.total, 'spacing'),
        plural(tokens.radii.total, 'radius', 'radii'),
        plural(tokens.shadows.total, 'shadow'),
      ];
      const defaults = authorStyles
        ? ''
        : " The page has no styles of its own, so these are the browser's defaults.";
      return { summary: `${counts.join(', ')}.${defaults}${caveat}`, ...facts, authorStyles, ...tokens };
    });
  },
});
