const MISMATCH = /^(Error: )?(Hydration failed because|A tree hydrated but some attributes)/;
const MAX_LINES = 400;

export interface HydrationMismatch {
  component: string;
  tag?: string;
  client?: string;
  server?: string;
}

/** What React 19's long message says at its very end: where the two renders first differ, and how. */
export function hydrationMismatch(message: string): HydrationMismatch | undefined {
  if (!MISMATCH.test(message)) return undefined;
  const lines = message.split('\n').slice(-MAX_LINES);
  const isDiff = (line: string) => /^[+-] {2,}\S/.test(line);
  const first = lines.findIndex(isDiff);
  const around: string[] = [];
  let depth = lines[first]?.search(/[^+\s-]/) ?? 0;
  for (const line of lines.slice(0, Math.max(0, first)).reverse()) {
    const [, indent, name] = /^( +)<([\w$.-]+)/.exec(line) ?? [];
    if (!indent || !name || indent.length >= depth) continue;
    around.push(name);
    depth = indent.length;
  }
  const side = (sign: string) =>
    lines
      .find((line) => isDiff(line) && line.startsWith(sign))
      ?.slice(1)
      .trim();
  const [client, server] = [side('+'), side('-')];
  const component = around.find((name) => /^[A-Z]/.test(name));
  const tag = /^<([a-z][\w-]*)/.exec(client ?? '')?.[1] ?? (around[0] === component ? undefined : around[0]);
  return component ? { component, tag, client, server } : undefined;
}

/** Finds a component's definition, in its source or in a script. */
export function definitionPattern(component: string): RegExp {
  const name = component.replace(/\W/g, '\\$&');
  return new RegExp(`(?:function|class) ${name}\\b|(?:const|let|var) ${name}\\b(?= ?[=:])`);
}
