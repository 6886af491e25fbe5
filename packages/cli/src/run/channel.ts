/**
 * How a Node process finds its `peek run`. Task runners drop variables that they do not know, but pass `NODE_OPTIONS`
 * on, so the address also goes there, as an export condition that no package has.
 */

const CONDITION = /--conditions=peek-run-([\da-f]+)/;

export function channelOf(env: NodeJS.ProcessEnv): string | undefined {
  const hex = CONDITION.exec(env.NODE_OPTIONS ?? '')?.[1];
  return env.PEEK_RUN ?? (hex && Buffer.from(hex, 'hex').toString());
}

/** Some versions of Next.js garble a flag that is given twice, so none is repeated where that can be helped. */
export function channelEnv(
  env: NodeJS.ProcessEnv,
  address: string,
  preload: { path: string; url: string },
): NodeJS.ProcessEnv {
  const own = (env.NODE_OPTIONS ?? '').replace(CONDITION, '');
  const has = (flags: string) => new RegExp(`(^|\\s)(${flags})[\\s=]`).test(own);
  const load =
    has('--require|-r') && !has('--import')
      ? `--import=${preload.url}`
      : `--require ${JSON.stringify(preload.path)}`;
  const condition = has('--conditions|-C')
    ? ''
    : `--conditions=peek-run-${Buffer.from(address).toString('hex')}`;
  return { PEEK_RUN: address, NODE_OPTIONS: [own.trim(), load, condition].filter(Boolean).join(' ') };
}
