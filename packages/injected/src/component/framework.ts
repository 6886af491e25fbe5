import type { Rendered } from '@peek/protocol/entries';

export type Handler = (...args: never[]) => unknown;

/** Reads what one framework keeps on the elements that it made. Nothing here calls a component. */
export interface Framework {
  /** Empty for an element that is not this framework's, and in a production build. */
  rendered(element: Element): Rendered[];
  /** The app's function for an event, such as `click`, on this very element. */
  handler(element: Element, event: string): unknown;
  /** The props and state of the component at an index of `rendered`. */
  data(element: Element, index: number): { props?: unknown; state?: unknown } | undefined;
  /** The objects by which the app's code described the element. */
  descriptions?(element: Element): unknown[];
  /** The same for each entry of `rendered`, which may be a library's component around it. */
  ownDescriptions?(element: Element): unknown[][];
}

export function expando<T>(element: Element, prefix: string): T | undefined {
  const key = Reflect.ownKeys(element).find((each) => String(each).startsWith(prefix));
  return key === undefined ? undefined : (Reflect.get(element, key) as T);
}

/** `onKeyDown` and `onKeydown` both take `keydown`. */
export function propFor(props: object | null | undefined, event: string): unknown {
  return Object.entries(props ?? {}).find(([name]) => name.toLowerCase() === `on${event}`)?.[1];
}

/** A component's name, through `memo` and `forwardRef`. */
export function componentName(type: unknown): string | undefined {
  if (typeof type === 'string') return type;
  if (!(type instanceof Object)) return undefined;
  const { displayName, name, __name, render, type: inner } = type as Record<string, unknown>;
  const own = [displayName, name, __name].find((each) => typeof each === 'string' && each !== '');
  return (own as string | undefined) ?? componentName(inner ?? render);
}

export function fileStem(file: string): string {
  return file.replace(/.*[\\/]|\.\w+$/g, '');
}
