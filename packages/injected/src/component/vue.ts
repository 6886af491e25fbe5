import { MAX_RENDERERS } from '@peek/protocol/recorder-limits';
import { isLibrary } from '@peek/protocol/source-path';
import { componentName, expando, type Framework, fileStem, propFor } from './framework';
import { traitsOf } from './traits';

const MAX_PARENTS = 40;
/** What Vue compiles `@click="save"` into, where `save` is a method. */
const FORWARDS = /^\(\.\.\.args\) => \(?[\w$]+\.([\w$]+) &&/;

interface VNode {
  type: unknown;
  props?: object | null;
  /** The component whose template holds it, which for a slot's content is not its parent. */
  ctx?: Instance | null;
}

interface Instance {
  type: { __file?: string; methods?: Record<string, unknown> };
  vnode: VNode;
  parent?: Instance | null;
  props?: object;
  data?: object;
  devtoolsRawSetupState?: object;
}

export const vue: Framework = {
  rendered: (element) =>
    vnodesOf(element).map(({ type, ctx }) => {
      const file = ctx?.type.__file ?? '';
      return {
        component: componentName(ctx?.type)?.replace(/^_sfc_render$/, '') || fileStem(file),
        tag: componentName(type) ?? element.localName,
        file,
        traits: traitsOf(element),
      };
    }),
  handler(element, event) {
    const own =
      expando<Record<string, { value?: unknown } | undefined>>(element, 'Symbol(_vei)') ??
      expando(element, '_vei');
    const [vnode] = vnodesOf(element);
    const invoker = propFor(own, event) as { value?: unknown } | undefined;
    const [handler] = [(invoker && propFor(vnode?.props, event)) ?? invoker?.value].flat();
    const method = typeof handler === 'function' ? FORWARDS.exec(String(handler))?.[1] : undefined;
    return (method && vnode?.ctx?.type.methods?.[method]) || handler;
  },
  data(element, index) {
    const instance = vnodesOf(element)[index]?.ctx;
    if (!instance) return undefined;
    const values = Object.entries({ ...instance.data, ...instance.devtoolsRawSetupState });
    const isState = ([name, value]: [string, unknown]) =>
      typeof value !== 'function' && name !== 'props' && !/^[A-Z][a-z]|^__/.test(name);
    return { props: instance.props, state: Object.fromEntries(values.filter(isState)) };
  },
  descriptions(element) {
    const vnode = Reflect.get(element, '__vnode') as VNode | undefined;
    return [vnode, vnode?.props];
  },
  ownDescriptions: (element) => vnodesOf(element).map((vnode) => [vnode, vnode.props]),
};

function vnodesOf(element: Element): VNode[] {
  const vnodes: (VNode | undefined)[] = [Reflect.get(element, '__vnode')];
  let instance: Instance | null | undefined = Reflect.get(element, '__vueParentComponent');
  for (; instance && vnodes.length < MAX_PARENTS; instance = instance.parent) vnodes.push(instance.vnode);
  const isOwn = (vnode: VNode | undefined): vnode is VNode => {
    const file = vnode?.ctx?.type.__file;
    return file !== undefined && !isLibrary(file);
  };
  return vnodes.filter(isOwn).slice(0, MAX_RENDERERS);
}
