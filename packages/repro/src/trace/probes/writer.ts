import type { Node } from '@babel/types';
import type { StoredScript } from '@peek/analysis/source/stored-script';
import { MAX_SITES, PROBES, TOP_CALL } from '@peek/protocol/probe-log';
import type { Insertions } from './insertions';
import type { Site } from './site';

/** The variable that holds the number of the running call. */
export const CALL = '__peekCall';

/** A place where a statement or an expression begins, at which a logpoint or a counter can stand. */
export interface Point {
  node: Node;
  fn: Site | undefined;
  kind: 'statement' | 'entry' | 'expression';
  /** The variables that the statement declares, for a point just after it. */
  declared?: string[];
}

export interface Target {
  script: StoredScript;
  /** Shared by all scripts of a run. A site's id is its index. */
  sites: Site[];
  insertions: Insertions;
  /** Whose code a node of a bundle is. Unset for a script that is all the app's. */
  owner?(node: Node): 'app' | 'library' | 'mixed';
  /** Expressions to evaluate at a point. */
  watch?(point: Point, addSite: () => Site): string[];
}

/** Where the probing of one script stands, and the text of its probes. */
export class Writer {
  /** The function, and the expression in it, that new sites belong to. */
  fn: Site | undefined;
  parent: Site | undefined;
  /** Probes that must run just before the expression that is being wrapped. Unset where none may. */
  before: string[] | undefined;

  constructor(readonly target: Target) {}

  get call(): string {
    return this.fn ? CALL : String(TOP_CALL);
  }

  site(node: Node, fields: Partial<Site> & Pick<Site, 'kind'>): Site {
    const { sites, script } = this.target;
    const id = sites.length;
    if (id >= MAX_SITES) throw new RangeError('the app has too much code');
    const site = {
      id,
      script,
      start: node.start ?? 0,
      end: node.end ?? 0,
      fn: this.fn,
      parent: this.parent,
      last: id,
      ...fields,
    };
    sites.push(site);
    return site;
  }

  probe(site: Site, value = `${PROBES}.unread`): string {
    return `${PROBES}.v(${this.call},${site.id},${value})`;
  }

  /** Makes the sites that `visit` adds the parts of `site`, and gives the probes that must come before it. */
  partsOf(site: Site, visit: () => void): string[] {
    const { parent, before } = this;
    const own: string[] = [];
    [this.parent, this.before] = [site, own];
    visit();
    site.last = this.target.sites.length - 1;
    [this.parent, this.before] = [parent, before];
    return own;
  }

  /** Logs the value of an expression. */
  wrap(node: Node, fields: Partial<Site> & Pick<Site, 'kind'>, visit: (site: Site) => void = () => {}): Site {
    const open = this.target.insertions.add(node.start);
    const watched = this.watch({ node, fn: this.fn, kind: 'expression' });
    const site = this.site(node, fields);
    const first = [...watched, ...this.partsOf(site, () => visit(site))];
    open.text = ` ${PROBES}.v(${this.call},${site.id},(${first.map((probe) => `${probe},`).join('')}`;
    this.target.insertions.add(node.end, '))');
    return site;
  }

  /** Runs `visit` with other fields, such as for the body of a function. */
  within(fields: Partial<Pick<Writer, 'fn' | 'parent' | 'before'>>, visit: () => void): void {
    const { fn, parent, before } = this;
    Object.assign(this, fields);
    visit();
    Object.assign(this, { fn, parent, before });
  }

  watch(point: Point): string[] {
    return this.target.watch?.(point, () => this.site(point.node, { kind: 'statement' })) ?? [];
  }
}
