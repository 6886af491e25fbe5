import type { StoredScript } from '@peek/analysis/source/stored-script';

/** How a site comes by its value. */
export type SiteKind =
  /** A function was called. The value is the type of the DOM event that was being handled. */
  | 'function'
  /** A function ran to its end, or to a bare `return`. */
  | 'exit'
  /** A parameter, a caught error, a loop's variable or a part of a pattern got its value. */
  | 'binding'
  | 'name'
  | 'member'
  | 'call'
  | 'operator'
  /** `a ? b : c`, `a && b` and their kin. */
  | 'choice'
  | 'literal'
  /** An object or array literal. */
  | 'object'
  | 'assignment'
  | 'await'
  /** What a pattern or a loop takes apart. Its own value is not read. */
  | 'source'
  /** It is only counted, or holds a logpoint. */
  | 'statement';

/** Where a site's value goes. */
export type Role =
  | 'variable'
  | 'parameter'
  | 'caught'
  | 'property'
  | 'argument'
  | 'return'
  | 'throw'
  | 'test'
  | 'branch'
  | 'awaited';

/** What a branch does: it leaves its function or loop, does something else, or is not there. */
export type Branch = 'leaves' | 'acts' | 'nothing';

/** A place in a served script at which a probe stands. */
export interface Site {
  id: number;
  script: StoredScript;
  start: number;
  end: number;
  kind: SiteKind;
  role?: Role;
  /** The function that holds it. */
  fn?: Site;
  /** The expression that it is a part of. Its own parts have the ids after its own, up to `last`. */
  parent?: Site;
  last: number;
  /** The variable, key, callee or function that it names, or its operator. */
  name?: string;
  /** The name under which its value was kept, for a site that reads one. */
  reads?: string;
  /** The name under which its value is kept. */
  writes?: string;
  /** A call or an assignment that changes the first object among its parts. */
  mutates?: boolean;
  /** An argument that its callee may keep, as a setter does. */
  handedOver?: boolean;
  /** Of a test: what follows if it is truthy, and if it is not. */
  branches?: [Branch, Branch];
  /** Of a `switch`: the keys of its cases' values, where all are literals. */
  cases?: string[];
  /** Of a binding: what it is a part of. */
  source?: Site;
  /** Of a call: the functions that are written among its arguments. */
  callbacks?: Site[];
  /** Of a function: it is written as an argument of `map`, `sort` or their kin, and so is a part of its holder's work. */
  isInline?: boolean;
  /** What `x++` adds to the value that it gives. */
  delta?: number;
  /** Of a site whose callee is a sum, such as `(a + b).toFixed()`: its two terms. */
  terms?: [Site, Site];
}

/** The site's own code, as it was served. */
export function codeOf({ script, start, end }: Site): string {
  return script.text.slice(start, end);
}
