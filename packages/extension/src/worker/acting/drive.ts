import type { Action } from '@peek/protocol/action';
import type { InputStep, Outcome, Point } from '@peek/protocol/action-steps';
import { PeekError } from '@peek/protocol/errors';
import type { Sighting } from '../../hands/sight';
import { strayed } from '../../hands/strayed';
import { callHands, isPageGone } from './call-page';
import type { Frame } from './frames';
import { keyEvents, keyTyping } from './key-events';
import { Mouse } from './mouse';
import { pause } from './pause';
import { toViewport } from './to-viewport';
import type { Turn } from './turn';

const ARRIVAL_MS = 3_000;
const POLL_MS = 20;

export interface Driving {
  turn: Turn;
  frame: Frame;
  key?: number;
  destination?: number;
  /** Resolves once the gate allows a press on what `look` sees. */
  clear(look: () => Promise<Sighting>): Promise<void>;
  /** The frame that has the focus. */
  focusedFrame(): Promise<Frame>;
}

/** Runs an action's page-side code, and sends the input that it asks for. Each press is judged by what it would hit. */
export async function drive(driving: Driving, action: Action): Promise<Outcome> {
  const { turn, frame, key, destination } = driving;
  const { tab } = turn;
  // A dialog ends the action, and the rest of its input must not follow once the user has answered.
  const signal = AbortSignal.any([turn.signal, tab.blocked.signal]);
  const mouse = new Mouse(tab);
  let pointer: Point = { x: 0, y: 0 };

  /** The guard stays up while `input` runs, and swallows it if the page has moved something else under it. */
  async function guarded(aimed: Point | { key: string }, input: () => Promise<unknown>): Promise<void> {
    await driving.clear(async () => {
      if (!('key' in aimed)) await toViewport(frame, aimed, true);
      else if ((await driving.focusedFrame()).documentId !== frame.documentId) throw strayed();
      return callHands(frame, 'hold', aimed);
    });
    signal.throwIfAborted();
    await input();
  }

  /** Chrome picks the frame for a pointer by what it last drew, which lags behind a scroll. */
  async function arrive(): Promise<void> {
    for (const end = Date.now() + ARRIVAL_MS; ; await pause(POLL_MS, signal)) {
      await mouse.move(await toViewport(frame, pointer, true));
      if (await callHands(frame, 'hasPointer', pointer)) return;
      if (Date.now() > end) throw strayed();
      // The edge of an emulated viewport can lie outside the window, where no frame is drawn.
      if (frame.parent) await callHands(frame.parent, 'centreFrame', await callHands(frame, 'seat'));
    }
  }

  async function release(): Promise<void> {
    if (await callHands(frame, 'release').catch(() => false)) throw strayed();
  }

  function press(chord: string): Promise<void> {
    const events = keyEvents(chord);
    return guarded({ key: chord }, () =>
      Promise.all(events.map((event) => tab.send('Input.dispatchKeyEvent', event))),
    );
  }

  function insert(text: string): Promise<void> {
    return guarded({ key: '' }, () => tab.send('Input.insertText', { text }));
  }

  async function send(input: InputStep): Promise<void> {
    switch (input.kind) {
      case 'move':
        pointer = { x: input.x, y: input.y };
        return input.checked ? arrive() : mouse.move(await toViewport(frame, pointer));
      case 'down':
        return guarded(pointer, () => {
          // What the pointer did on its way to the button is not the click's doing.
          if (!turn.pressed && action.type !== 'autofill') turn.from = Date.now();
          return mouse.down(input.button, input.clicks);
        });
      case 'up':
        await mouse.up(input.button, input.clicks);
        return release();
      case 'press':
        return press(input.key).then(release);
      case 'insert':
        return insert(input.text).then(release);
      case 'type':
        for (const character of input.text.replaceAll('\r\n', '\n')) {
          const typing = keyTyping(character);
          await (typing ? press(typing) : insert(character));
        }
        return release();
    }
  }

  if (action.type === 'drag') await tab.send('Input.setInterceptDrags', { enabled: true });
  try {
    await callHands(frame, 'begin', action, key, destination);
    for (;;) {
      const step = await callHands(frame, 'proceed').catch((error: unknown) => {
        // The input led to another page, and took the code that asked for it along.
        if (turn.pressed && isPageGone(error)) return { outcome: {} };
        throw error;
      });
      if ('outcome' in step) return step.outcome;
      if ('failure' in step)
        throw new PeekError(step.failure.code, step.failure.message, step.failure.next, step.failure.details);
      for (const input of step.inputs) {
        signal.throwIfAborted();
        await send(input);
        turn.pressed ||= input.kind !== 'move';
      }
    }
  } finally {
    callHands(frame, 'release').catch(() => {});
    if (action.type === 'drag') tab.send('Input.setInterceptDrags', { enabled: false }).catch(() => {});
  }
}
