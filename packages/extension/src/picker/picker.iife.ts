import { borrowPageHandle } from '../hands/borrow-page-handle';
import { PICKER_PORT } from './messages';
import { runPicker } from './picker';

const KEY = Symbol.for('peek.picker');

if (!(KEY in globalThis)) {
  Reflect.set(globalThis, KEY, true);
  borrowPageHandle();
  chrome.runtime.onConnect.addListener((port) => port.name === PICKER_PORT && runPicker(port));
}
