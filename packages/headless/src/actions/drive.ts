import { errorOf } from '@peek/analysis/effects/action-result';
import type { Action } from '@peek/protocol/action';
import type { Failure, InputStep, Outcome, Point } from '@peek/protocol/action-steps';
import { messageOf, PeekError } from '@peek/protocol/errors';
import type { ElementHandle, Frame } from 'playwright-core';
import { actBundle } from './act-bundle';
import type { Turn } from './turn';

/** Runs an action's page-side code, and sends the input that it asks for. */
export async function drive(
  turn: Turn,
  action: Action,
  destination?: ElementHandle<Element>,
): Promise<Outcome> {
  const { frame, target } = turn;
  const running = await (await actBundle(frame)).evaluateHandle((api, asked) => api.startAction(...asked), [
    action,
    target?.element,
    destination,
  ] as const);
  let pressed = false;
  let pointer: Point = { x: 0, y: 0 };
  try {
    for (;;) {
      const step = await running
        .evaluate((acting) => acting.next())
        .catch((error: unknown) => {
          // The input led to another page, and took the code that asked for it along.
          if (pressed) return { outcome: {} };
          throw error;
        });
      if ('outcome' in step) return step.outcome;
      if ('failure' in step) throw await refusal(turn, step.failure);
      for (const input of step.inputs) {
        turn.signal.throwIfAborted();
        if (input.kind === 'move') pointer = { x: input.x, y: input.y };
        if (input.kind === 'down') await turn.clearPress?.(pointer);
        if (input.kind === 'press') await turn.clearPress?.({ key: input.key });
        // What the pointer did on its way to the button is not the click's doing.
        if (!pressed && input.kind === 'down' && action.type !== 'autofill') turn.from = Date.now();
        pressed ||= input.kind !== 'move';
        await send(turn, input);
      }
    }
  } finally {
    running.dispose().catch(() => {});
  }
}

async function send(turn: Turn, input: InputStep): Promise<void> {
  const { mouse, keyboard } = turn.session.page;
  switch (input.kind) {
    case 'move': {
      const { x, y } = await toViewport(turn, turn.frame, input, input.checked);
      return mouse.move(x, y);
    }
    case 'down':
    case 'up':
      return mouse[input.kind]({ button: input.button, clickCount: input.clicks });
    case 'insert':
      return keyboard.insertText(input.text);
    case 'type':
      if (!turn.clearPress) return keyboard.type(input.text);
      for (const key of input.text) {
        await turn.clearPress({ key });
        await keyboard.type(key);
      }
      return;
    case 'press':
      return keyboard.press(input.key).catch(async (error: unknown) => {
        if (!messageOf(error).includes('Unknown key')) throw error;
        // The modifiers before the unknown key are down by now.
        for (const key of ['Control', 'Shift', 'Alt', 'Meta'])
          if (input.key.includes(`${key}+`)) await keyboard.up(key);
        throw new PeekError(
          'invalid_value',
          'That is not the name of a key.',
          'Give one such as Enter, ArrowDown or Control+a. For text, use type.',
        );
      });
  }
}

async function toViewport(turn: Turn, frame: Frame, { x, y }: Point, checked = false): Promise<Point> {
  const parent = frame.parentFrame();
  if (!parent) return { x, y };
  const [api, holder] = await Promise.all([actBundle(parent), frame.frameElement()]);
  const { point, failure } = await api.evaluate(
    (page, [element, inner]) => page.throughFrame(element as Element, inner),
    [holder, { x, y }] as const,
  );
  if (failure && checked) throw await refusal(turn, failure);
  return toViewport(turn, parent, point, checked);
}

async function refusal({ session }: Turn, failure: Failure): Promise<PeekError> {
  return errorOf(failure, await session.flush());
}
