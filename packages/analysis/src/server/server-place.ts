import { stripVTControlCharacters } from 'node:util';
import { redactCode } from '@peek/protocol/redact/script';
import type { StackFrame } from '@peek/protocol/stack';
import { projectDir } from '@peek/store/paths';
import type { Recording } from '@peek/store/recording';
import { z } from 'zod';
import type { Place } from '../source/stored-script';
import { ProjectFiles } from './project-files';

const ASKED_WITHIN_MS = 60_000;
const MAX_ASKED = 5;

const askedSchema = z.object({
  frames: z.array(z.looseObject({ file: z.string().nullish(), line1: z.number().nullish() })),
});
const answerSchema = z.object({
  value: z.object({
    originalStackFrame: z.object({
      file: z.string(),
      line1: z.number(),
      column1: z.number().nullish(),
      methodName: z.string().nullish(),
      ignored: z.boolean().nullish(),
    }),
    originalCodeFrame: z.string().nullish(),
  }),
});

/** The source of a frame that ran on the server: by the map beside its chunk, or else as Next.js's overlay was told. */
export function serverPlace(recording: Recording, frame: StackFrame, ts: number): Place | undefined {
  const dir = recording.info.source === 'import' ? undefined : projectDir();
  const found = dir && new ProjectFiles(dir).locate({ ...frame, file: frame.url }, ts);
  if (!found || found.frame.file.includes('.next')) return overlayPlace(recording, frame, ts);
  return {
    library: false,
    file: found.frame.file,
    frame: () => ({ column: 1, ...found.frame }),
    code: () => found.code,
  };
}

function overlayPlace(recording: Recording, { url, line }: StackFrame, ts: number): Place | undefined {
  const query = {
    from: ts - 1_000,
    to: ts + ASKED_WITHIN_MS,
    text: '/__nextjs_original-stack-frames',
    limit: MAX_ASKED,
  };
  for (const { id } of recording.rows('request', query)) {
    const { requestBody, responseBody } = recording.requestDetail(id);
    const [asked, answers] = [requestBody, responseBody].map((body) => parsed(body?.text));
    const at = askedSchema
      .safeParse(asked)
      .data?.frames.findIndex((each) => each.file === url && each.line1 === line);
    const answer = answerSchema.safeParse(Array.isArray(answers) && answers[at ?? -1]).data?.value;
    if (!answer) continue;
    const { file, line1, column1, methodName, ignored } = answer.originalStackFrame;
    const lines = stripVTControlCharacters(answer.originalCodeFrame ?? '').split('\n');
    return {
      library: ignored === true,
      file,
      frame: () => ({ file, line: line1, column: column1 ?? 1, function: methodName ?? undefined }),
      code: () => numberedLines(lines),
    };
  }
  return undefined;
}

/** The source lines of a code frame that another tool printed, without its caret. */
export function numberedLines(lines: string[]): string | undefined {
  return (
    lines
      .filter((text) => /^[ >]*\d+ +\|/.test(text))
      .slice(0, 8)
      .map((text) => redactCode(text).slice(0, 200))
      .join('\n') || undefined
  );
}

function parsed(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
