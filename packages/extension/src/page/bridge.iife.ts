import { openBridge } from './bridge';

const KEY = Symbol.for('peek.bridge');

if (!(KEY in globalThis)) Reflect.defineProperty(globalThis, KEY, { value: openBridge() });
