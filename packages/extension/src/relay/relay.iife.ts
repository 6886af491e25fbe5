import { inputShield } from '../picker/input-shield';
import { Relay } from './relay';

/** The extension's world outlives one injection, and a document needs one relay. */
const RELAY = Symbol.for('peek.relay');

const present: Relay | undefined = Reflect.get(globalThis, RELAY);
if (!present?.running) Reflect.set(globalThis, RELAY, new Relay());
inputShield();
