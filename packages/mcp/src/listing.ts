/** A list too long to build whole. The wrapper takes only the items that fit the reply. */
export class Listing<T> {
  constructor(
    readonly length: number,
    readonly take: (offset: number, limit: number) => T[],
  ) {}

  static of<T>(items: T[]): Listing<T> {
    return new Listing(items.length, (offset, limit) => items.slice(offset, offset + limit));
  }

  toJSON(): T[] {
    return this.take(0, this.length);
  }
}
