/** A registered script takes no arguments, so a script that runs before the recorder leaves this on the global. */
export const MASK_TYPING = Symbol.for('peek.maskTyping');
