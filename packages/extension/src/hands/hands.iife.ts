import { borrowPageHandle } from './borrow-page-handle';
import * as hands from './hands';

const KEY = Symbol.for('peek.hands');

if (!(KEY in globalThis)) {
  borrowPageHandle();
  Reflect.set(globalThis, KEY, hands);
}
