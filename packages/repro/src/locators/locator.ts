import type { Frame, Locator as LiveLocator, Page } from 'playwright-core';

export type LocatorCall =
  | ['getByRole', string, { name: string | RegExp; exact?: true }?]
  | [
      'getByLabel' | 'getByPlaceholder' | 'getByText' | 'getByTitle' | 'getByAltText',
      string,
      { exact: true }?,
    ]
  | ['getByTestId' | 'locator', string]
  | ['filter', { hasText: string } | { has: Locator }]
  | ['nth', number]
  | ['contentFrame'];

/** Playwright's calls that lead from the page to one element. */
export interface Locator {
  calls: readonly LocatorCall[];
}

export function isLocator(value: unknown): value is Locator {
  return value instanceof Object && 'calls' in value;
}

export function liveLocator(page: Page | Frame, { calls }: Locator): LiveLocator {
  return calls.reduce<object>((receiver, [method, ...args]) => {
    const live = args.map((arg) =>
      arg instanceof Object && 'has' in arg ? { has: liveLocator(page, arg.has) } : arg,
    );
    return Reflect.apply(Reflect.get(receiver, method), receiver, live);
  }, page) as LiveLocator;
}
