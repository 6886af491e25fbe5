import { MAX_RENDERERS } from '@peek/protocol/recorder-limits';
import { isLibrary } from '@peek/protocol/source-path';
import { componentName, expando, type Framework, propFor } from './framework';

/** The message, React's own frame, and the call that made the element. */
const STACK_LINES = 3;
const MAX_OWNERS = 40;
const MAX_HOOKS = 100;

interface Hook {
  memoizedState?: unknown;
  queue?: { lastRenderedReducer?: unknown } | null;
  next?: Hook | null;
}

interface Fiber {
  type?: unknown;
  /** A server component has this in place of a type. */
  name?: string;
  memoizedProps?: object;
  alternate?: Fiber | null;
  return?: Fiber | null;
  child?: Fiber | null;
  sibling?: Fiber | null;
  memoizedState?: Hook | null;
  stateNode?: { state?: unknown; current?: Fiber } | null;
  _debugOwner?: Fiber | null;
  /** Up to React 18. */
  _debugSource?: { fileName: string; lineNumber: number; columnNumber?: number } | null;
  _debugStack?: Error | null;
}

export const react: Framework = {
  rendered: (element) =>
    fibersOf(element).map((fiber) => ({
      component: fiber._debugOwner?.name ?? componentName(fiber._debugOwner?.type),
      tag: componentName(fiber.type) ?? element.localName,
      file: fiber._debugSource?.fileName,
      line: fiber._debugSource?.lineNumber,
      column: fiber._debugSource?.columnNumber,
      stack: stackOf(fiber),
    })),
  handler(element, event) {
    const props = expando<object>(element, '__reactProps$');
    return propFor(props, event);
  },
  data(element, index) {
    const held = fibersOf(element)[index]?._debugOwner;
    const owner = held && currentOf(held);
    return owner
      ? { props: owner.memoizedProps, state: owner.stateNode?.state ?? hookStates(owner) }
      : undefined;
  },
  descriptions: (element) => [expando(element, '__reactProps$')],
  // An element keeps either of React's two fibers, so the other may have the latest props.
  ownDescriptions: (element) =>
    fibersOf(element).map((fiber) => [fiber.memoizedProps, fiber.alternate?.memoizedProps]),
};

export function renderStack(element: Element): string | undefined {
  const [fiber] = fibersOf(element);
  return fiber && stackOf(fiber);
}

/** The element and its owners, without those that a library plainly rendered. */
function fibersOf(element: Element): Fiber[] {
  const fibers: Fiber[] = [];
  let fiber: Fiber | null | undefined = expando<Fiber>(element, '__reactFiber$');
  for (let count = 0; fiber && count < MAX_OWNERS; fiber = fiber._debugOwner, count++) {
    const call = stackOf(fiber)?.split('\n').at(-1);
    if (fiber._debugSource || (call && !isLibrary(call.replace(/:\d+:\d+\)?$/, '')))) fibers.push(fiber);
  }
  return fibers.slice(0, MAX_RENDERERS);
}

function stackOf({ _debugStack }: Fiber): string | undefined {
  const lines = _debugStack?.stack?.split('\n', STACK_LINES);
  // Past 10,000 elements React hands out one stack for all.
  return lines?.at(-1)?.includes('UnknownOwner') ? undefined : lines?.join('\n');
}

/** React keeps two fibers for each component, and only the way down from the root tells which is on screen. */
function currentOf(fiber: Fiber): Fiber {
  if (!fiber.return) return fiber.stateNode?.current ?? fiber;
  for (let child = currentOf(fiber.return).child; child; child = child.sibling)
    if (child === fiber || child === fiber.alternate) return child;
  return fiber;
}

function hookStates(fiber: Fiber): unknown[] {
  const states: unknown[] = [];
  for (let hook = fiber.memoizedState, count = 0; hook && count < MAX_HOOKS; hook = hook.next, count++)
    if (hook.queue?.lastRenderedReducer) states.push(hook.memoizedState);
  return states;
}
