import type { Problem } from '@peek/protocol/host-messages';

/** What Chrome's reason for closing the native port means for the user. */
export function portProblem(reason = ''): Problem {
  if (/not found/i.test(reason)) {
    return {
      code: 'host_not_registered',
      message: 'This browser does not know where peek is installed.',
      next: 'Run `peek init` in a terminal. A Snap or Flatpak browser cannot reach peek.',
    };
  }
  if (/forbidden|administrator/i.test(reason)) {
    return {
      code: 'host_forbidden',
      message: 'This browser does not let the extension start peek.',
      next: 'Run `peek init`. If that does not help, look for a native messaging policy at chrome://policy.',
    };
  }
  return {
    code: 'host_exited',
    message: "peek's host stopped, and is being started again.",
    next: 'If this stays, run `peek status`. Run `peek init` if Node or peek has moved.',
  };
}
