import { MASK_TYPING } from './mask-flag';

Reflect.set(globalThis, MASK_TYPING, true);
