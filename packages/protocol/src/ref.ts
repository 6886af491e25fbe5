/** An element's one identity: the page load's number within its session, and rrweb's node id. */
export interface Ref {
  load: number;
  node: number;
}

/** A ref reads `e3.127`, which is not valid CSS, so a `selector` is never both. */
export function formatRef({ load, node }: Ref): string {
  return `e${load}.${node}`;
}

export function parseRef(selector: string): Ref | undefined {
  const match = /^e(\d+)\.(\d+)$/i.exec(selector.trim());
  return match ? { load: Number(match[1]), node: Number(match[2]) } : undefined;
}
