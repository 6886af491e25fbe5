import { messageOf } from '@peek/protocol/errors';

/** How Chromium and Playwright word a sandbox that the system does not allow, as for root or in a container. */
const REFUSED = /sandbox|namespace|zygote/i;

/** What `PEEK_CHROMIUM_SANDBOX` demands: on or no browser at all, or off. */
export function demandedSandbox(): boolean | undefined {
  const setting = process.env.PEEK_CHROMIUM_SANDBOX?.trim() ?? '';
  if (/^(0|false|no|off)$/i.test(setting)) return false;
  return /^(1|true|yes|on)$/i.test(setting) || undefined;
}

export function isSandboxRefusal(error: unknown): boolean {
  return REFUSED.test(messageOf(error));
}

/** Chromium's sandbox on one machine: on, unless it turns out that it cannot start there. */
export class Sandbox {
  /** Unknown until a browser has started. */
  on: boolean | undefined;

  async start<Browser>(launch: (sandbox: boolean) => Promise<Browser>): Promise<Browser> {
    const settled = demandedSandbox() ?? this.on;
    const attempt = async (sandbox: boolean): Promise<Browser> => {
      const browser = await launch(sandbox);
      this.on = sandbox;
      return browser;
    };
    return attempt(settled ?? true).catch((error: unknown) => {
      if (settled === undefined && isSandboxRefusal(error)) return attempt(false);
      throw error;
    });
  }
}

/** Of the browsers that peek starts itself. */
export const localSandbox = new Sandbox();
