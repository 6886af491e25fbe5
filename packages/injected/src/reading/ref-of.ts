import { formatRef } from '@peek/protocol/ref';
import { pageHandleOf } from '../page-handle';

/** Each load's number, by its key. */
export type LoadNumbers = Record<string, number>;

export function refOf(element: Element, loads: LoadNumbers): string | undefined {
  const handle = pageHandleOf(element);
  const load = handle && loads[handle.load];
  const node = handle?.idOf(element);
  return load === undefined || node === undefined ? undefined : formatRef({ load, node });
}
