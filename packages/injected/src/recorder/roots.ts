import type { Context } from './context';
import { quietly, type View } from './scope';

const JOIN = Symbol.for('peek.join');

/** Hands a same-origin frame to the recorder of the window around it. False if there is none. */
export function joinParent(view: View): boolean {
  const join = quietly(() => view.parent !== view && Reflect.get(view.parent, JOIN));
  if (typeof join !== 'function') return false;
  join(view.document);
  return true;
}

/** Returns a function that brings a document or a shadow root under watch. */
export function createRootWatcher(context: Context): (root: Document | ShadowRoot) => void {
  const seen = new WeakSet<object>();
  const isNew = (key: object): boolean => !seen.has(key) && Boolean(seen.add(key));

  return function watch(root) {
    if ('host' in root && root.nodeType !== Node.DOCUMENT_NODE) {
      if (isNew(root)) context.tell('root', root);
      return;
    }
    const view = (root as Document).defaultView;
    if (!view) return;
    // A frame keeps its window object when it navigates, but gets a new realm, with a new `Object`.

    if (isNew(view.Object)) {
      Object.defineProperty(view, JOIN, { value: watch, configurable: true });
      context.tell('view', view);
      context.scope.hook(view.Document.prototype, 'open', (proceed) => {
        const result = proceed();
        // Opening a document removes every listener.
        context.tell('root', view);
        return result;
      });
      context.tell('root', view);
    }
  };
}
