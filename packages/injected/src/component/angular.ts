import { MAX_RENDERERS } from '@peek/protocol/recorder-limits';
import type { Framework } from './framework';
import { traitsOf } from './traits';

/** What a template's `(click)="save()"` is compiled into. */
const CALLS_METHOD = /\bctx\w*\.([\w$]+)\(/;

interface Definition {
  debugInfo?: { className?: string; filePath?: string } | null;
  inputs?: Record<string, unknown>;
}

/** The functions that a development build puts on `window.ng`. */
interface Debugging {
  getOwningComponent?(element: Element): object | null;
  getHostElement(component: object): Element;
  getListeners(element: Element): { name: string; callback: unknown }[];
}

export const angular: Framework = {
  rendered: (element) =>
    ownersOf(element).map(({ owner, host }) => {
      const { className = owner.constructor.name, filePath } = definitionOf(owner)?.debugInfo ?? {};
      return {
        component: className.replace(/^_/, ''),
        tag: host.localName,
        file: filePath,
        traits: traitsOf(host),
      };
    }),
  handler(element, event) {
    const [{ owner } = {}] = ownersOf(element);
    const listener =
      owner &&
      debugging()
        ?.getListeners(element)
        .find(({ name }) => name.split('.')[0] === event);
    const method = listener && CALLS_METHOD.exec(String(listener.callback))?.[1];
    return (method && owner && Reflect.get(owner, method)) || listener?.callback;
  },
  data(element, index) {
    const { owner } = ownersOf(element)[index] ?? {};
    if (!owner) return undefined;
    const inputs = definitionOf(owner)?.inputs ?? {};
    const fields = Object.entries(owner).filter(([name]) => !name.startsWith('__'));
    const those = (isInput: boolean) =>
      Object.fromEntries(fields.filter(([name]) => name in inputs === isInput));
    return { props: those(true), state: those(false) };
  },
};

function debugging(): Debugging | undefined {
  return Reflect.get(globalThis, 'ng');
}

function definitionOf(component: object): Definition | undefined {
  return Reflect.get(component.constructor, 'ɵcmp');
}

/** Each component whose template holds the element, with the tag that stands for it there. A library's names no file. */
function ownersOf(element: Element): { owner: object; host: Element }[] {
  const ng = debugging();
  const owners: { owner: object; host: Element }[] = [];
  for (let host = element; ng && owners.length < MAX_RENDERERS; ) {
    const owner = ng.getOwningComponent?.(host);
    if (!owner || owner === owners.at(-1)?.owner) break;
    owners.push({ owner, host });
    host = ng.getHostElement(owner);
  }
  const own = owners.filter(({ owner }) => definitionOf(owner)?.debugInfo?.filePath);
  return own.length > 0 ? own : owners;
}
