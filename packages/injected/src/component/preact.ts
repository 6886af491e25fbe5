import { MAX_RENDERERS } from '@peek/protocol/recorder-limits';
import { componentName, type Framework, propFor } from './framework';

const MAX_VISITED = 20_000;

/** Preact's builds shorten the names of its fields: children, parent, DOM node and component. */
interface VNode {
  type?: unknown;
  props?: object;
  __k?: (VNode | null)[] | null;
  __?: VNode | null;
  __e?: Node | null;
  __c?: { state?: object; __H?: { __: { __?: unknown }[] } } | null;
  __source?: { fileName: string; lineNumber: number; columnNumber?: number };
}

export const preact: Framework = {
  rendered: (element) =>
    vnodesOf(element).map((vnode) => ({
      component: componentName(componentAround(vnode)?.type),
      tag: componentName(vnode.type) ?? element.localName,
      file: vnode.__source?.fileName,
      line: vnode.__source?.lineNumber,
      column: vnode.__source?.columnNumber,
    })),
  handler: (element, event) => propFor(vnodeOf(element)?.props, event),
  data(element, index) {
    const vnode = vnodesOf(element)[index];
    const owner = vnode && componentAround(vnode);
    const hooks = owner?.__c?.__H?.__.flatMap(({ __: value }) =>
      Array.isArray(value) && typeof value[1] === 'function' ? [value[0]] : [],
    );
    return owner && { props: owner.props, state: hooks ?? owner.__c?.state };
  },
  descriptions: (element) => [vnodeOf(element)?.props],
};

function vnodesOf(element: Element): VNode[] {
  const vnodes: VNode[] = [];
  for (let vnode: VNode | null | undefined = vnodeOf(element); vnode; vnode = vnode.__)
    if (vnode.__source) vnodes.push(vnode);
  return vnodes.slice(0, MAX_RENDERERS);
}

function componentAround({ __: parent }: VNode): VNode | undefined {
  if (!parent) return undefined;
  // A fragment is a function too, and has no place in the source.
  return typeof parent.type === 'function' && parent.__source ? parent : componentAround(parent);
}

/** Preact leaves nothing on an element, so the tree is searched from the root that it rendered into. */
function vnodeOf(element: Element): VNode | undefined {
  let root: Node | null = element.parentNode;
  while (root && !Object.hasOwn(root, '__k')) root = root.parentNode;
  const waiting: (VNode | null)[] = root ? [Reflect.get(root, '__k')] : [];
  for (let visited = 0; waiting.length > 0 && visited < MAX_VISITED; visited++) {
    const vnode = waiting.pop();
    const isElement = typeof vnode?.type === 'string';
    if (isElement && vnode.__e === element) return vnode;
    if (!isElement || vnode.__e?.contains(element)) waiting.push(...(vnode?.__k ?? []));
  }
  return undefined;
}
