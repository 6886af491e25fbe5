import { readFileSync, statSync } from 'node:fs';
import { PeekError } from '@peek/protocol/errors';
import { plural } from '@peek/protocol/text';
import { formatViewport } from '@peek/protocol/viewport';
import { z } from 'zod';
import { baselinePath, readBaseline, saveBaseline } from '../baselines';
import type { Call } from '../call';
import { pageArgs, withPage } from '../page';
import { pictureArgs, pictureOf } from '../picture-args';
import { defineTool, type Reply } from '../tool';
import { viewFacts } from '../view-facts';

const MAX_FILE_BYTES = 100_000_000;

const input = {
  ...pageArgs,
  ...pictureArgs,
  baseline: z.string().optional().describe('A name; update sets it'),
  update: z.boolean().optional(),
  againstTs: z.number().optional(),
  againstSessionId: z.string().optional(),
  againstFile: z.string().optional(),
  maxDiffPercent: z.number().min(0).max(100).default(0),
};

type Args = z.output<z.ZodObject<typeof input>>;

export const compareScreenshots = defineTool({
  name: 'compare_screenshots',
  group: 'checks',
  description:
    'Find what looks different from a saved baseline, another moment or a PNG file, and in which elements.',
  input,
  annotations: { idempotentHint: true },
  async run(args, call): Promise<Reply> {
    refuseUnclearReference(args);
    if (args.update && args.baseline !== undefined) return setBaseline(args.baseline, args, call);
    const [{ decodePng }, { diffPictures }, { changedElements }, { modelImage }] = await Promise.all([
      import('@peek/headless/pictures/decode-png'),
      import('@peek/headless/pictures/diff-pictures'),
      import('@peek/headless/pictures/changed-elements'),
      import('@peek/headless/pictures/model-image'),
    ]);
    const before = decodePng(await referenceOf(args, call));
    return withPage(args, call, async (view) => {
      const { png, box, isCut } = await pictureOf(view, args, true);
      const diff = diffPictures(before, decodePng(png));
      const passed = diff.percent <= args.maxDiffPercent;
      const diffPercent = Number(diff.percent.toPrecision(3));
      const { caveat, ...facts } = viewFacts(view, args);
      const [was, is] = [formatViewport(before), formatViewport(box)];
      const verdict =
        diff.pixels === 0
          ? 'no pixel differs'
          : `${plural(diff.pixels, 'pixel')} (${diffPercent}%) changed, with ${args.maxDiffPercent}% allowed`;
      const notes = `${was === is ? '' : ` The size changed from ${was} to ${is}.`}${isCut ? ' The picture is cut off at the size limit.' : ''}`;
      return {
        summary: `${passed ? 'Passed' : 'Failed'}: ${verdict}.${notes}${caveat}`,
        passed,
        diffPercent,
        ...facts,
        changed: diff.pixels === 0 ? [] : await changedElements(view, box, diff.areas),
        images: diff.pixels === 0 ? [] : [(await modelImage(view, diff.png)).image],
      };
    });
  },
});

function refuseUnclearReference({ baseline, update, againstTs, againstSessionId, againstFile }: Args): void {
  if (baseline !== undefined) baselinePath(baseline);
  const given = [baseline, againstTs ?? againstSessionId, againstFile].filter((value) => value !== undefined);
  if (given.length === 1 && (!update || baseline !== undefined)) return;
  throw new PeekError(
    'invalid_argument',
    given.length === 1
      ? 'update sets a baseline, and none is named.'
      : 'Exactly one thing to compare with is needed.',
    'Pass baseline (with update to set it), or againstFile, or againstTs and/or againstSessionId.',
  );
}

function setBaseline(name: string, args: Args, call: Call): Promise<Reply> {
  return withPage(args, call, async (view) => {
    const { png, box } = await pictureOf(view, args, true);
    saveBaseline(name, png);
    const { caveat, ...facts } = viewFacts(view, args);
    return {
      summary: `The baseline "${name}" is set, ${formatViewport(box)}. Nothing was compared.${caveat}`,
      updated: true,
      ...facts,
    };
  });
}

async function referenceOf(args: Args, call: Call): Promise<Buffer> {
  const { baseline, againstFile, againstTs, againstSessionId = args.sessionId, viewport } = args;
  if (baseline !== undefined) return readBaseline(baseline);
  if (againstFile === undefined)
    return withPage(
      { sessionId: againstSessionId, ts: againstTs, viewport },
      call,
      async (view) => (await pictureOf(view, args, true)).png,
    );
  const path = (await import('@peek/headless/local-file')).agentReadablePath(againstFile);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() && stats.size <= MAX_FILE_BYTES) return readFileSync(path);
  throw new PeekError(
    'invalid_image',
    `${path} is not a file of at most ${MAX_FILE_BYTES / 1e6} MB.`,
    'Pass the path of a PNG file as againstFile.',
  );
}
