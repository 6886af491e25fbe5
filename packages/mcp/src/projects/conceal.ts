import { PeekError } from '@peek/protocol/errors';
import { MASK } from '@peek/protocol/redact/mask';
import { Listing } from '../listing';

/** A copy of a reply or a failure with each secret masked, in whichever text it stands. The longest secret comes first. */
export function conceal<T>(value: T, secrets: string[]): T {
  const copy = (item: unknown): unknown => {
    if (typeof item === 'string')
      return secrets.reduce((text, secret) => text.replaceAll(secret, MASK), item);
    if (Array.isArray(item)) return item.map(copy);
    if (item instanceof Listing)
      return new Listing(item.length, (offset, limit) => item.take(offset, limit).map(copy));
    if (item instanceof PeekError)
      return new PeekError(
        item.code,
        conceal(item.message, secrets),
        item.next,
        conceal(item.details, secrets),
      );
    if (item instanceof Error) return Object.assign(item, { message: copy(item.message) });
    if (typeof item !== 'object' || item === null || Object.getPrototypeOf(item) !== Object.prototype)
      return item;
    return Object.fromEntries(Object.entries(item).map(([key, field]) => [key, copy(field)]));
  };
  return secrets.length === 0 ? value : (copy(value) as T);
}
