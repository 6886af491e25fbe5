import { recordActions } from './actions/record-actions';
import { recordFrustration } from './actions/record-frustration';
import { recordConsole } from './console/record-console';
import { Context } from './context';
import { recordDom } from './dom/record-dom';
import { followTyping } from './follow-typing';
import { linkFrames } from './link-frames';
import { recordNetwork } from './network/record-network';
import { recordInteractions } from './performance/record-interactions';
import { recordVitals } from './performance/record-vitals';
import { type Reattacher, trackSessionEnd } from './reattach';
import { recordNavigation } from './record-navigation';
import { recordStart } from './record-start';
import { createRootWatcher, joinParent } from './roots';
import { quietly } from './scope';
import { recordState } from './state/record-state';

export interface RecorderOptions {
  /** Takes JSON: a batch of entries, already masked, or one `Typed` to mask in later ones. */
  send(entriesJson: string): void;
  /** Masks everything that is typed, and not only secrets. */
  maskTyping?: boolean;
}

export interface Recorder extends Reattacher {
  /** Sends all that has happened so far, before it returns. */
  flush(): void;
  stop(): void;
  setMaskTyping(on: boolean): void;
  /** While on, clicks and keys are kept from the page, and so are no actions. */
  setPicking(on: boolean): void;
  /** Marks the actions from now on as this agent's, or with no name, as the person's again. */
  setAgent(name: string | undefined): void;
}

const IDLE: Recorder = {
  flush() {},
  stop() {},
  setMaskTyping() {},
  setPicking() {},
  setAgent() {},
  expire() {},
  reattach() {},
};

/** Records this document and its same-origin frames. It is best called before the page's first script. */
export function startRecorder({ send, maskTyping = false }: RecorderOptions): Recorder {
  if (joinParent(window)) return IDLE;

  const context = new Context(send);
  context.maskTyping = maskTyping;
  const watchRoot = createRootWatcher(context);

  recordNavigation(context);
  recordStart(context);
  quietly(() => recordState(context));
  const reattacher = trackSessionEnd(context);
  followTyping(context);
  const dom = recordDom(context, watchRoot);
  const actions = recordActions(context);
  recordFrustration(context);
  recordConsole(context);
  recordNetwork(context);
  recordInteractions(context);
  recordVitals(context);
  linkFrames(context);
  watchRoot(document);
  dom.start();

  function flush(): void {
    context.tell('needDom');
    context.flush();
  }

  return {
    ...reattacher,
    flush,
    stop() {
      flush();
      context.outbox.close();
      context.scope.end();
    },
    setPicking(on) {
      context.picking = on;
    },
    setMaskTyping(on) {
      if (on === context.maskTyping) return;
      context.maskTyping = on;
      dom.snapshotAgain();
    },
    setAgent(name) {
      actions.settle();
      context.agent = name;
    },
  };
}
