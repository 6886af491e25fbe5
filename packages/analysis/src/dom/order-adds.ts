import type { addedNodeMutation } from '@rrweb/types';

/** Older recorders list a mutation's additions in any order. This puts each after its parent and its next sibling. */
export function orderAdds(adds: addedNodeMutation[]): addedNodeMutation[] {
  if (adds.length < 2) return adds;
  const unplaced = new Set(adds.map(({ node }) => node.id));
  const waiting = new Map<number, addedNodeMutation[]>();
  const ordered: addedNodeMutation[] = [];
  for (const first of withNextIds(adds)) {
    const ready = [first];
    for (const add of ready) {
      const awaited = unplaced.has(add.parentId) ? add.parentId : add.nextId;
      if (awaited !== null && unplaced.has(awaited)) {
        if (!waiting.get(awaited)?.push(add)) waiting.set(awaited, [add]);
        continue;
      }
      ordered.push(add);
      unplaced.delete(add.node.id);
      for (const freed of waiting.get(add.node.id) ?? []) ready.push(freed);
      waiting.delete(add.node.id);
    }
  }
  return ordered.concat([...waiting.values()].flat());
}

/** rrweb 0.x writes -1 for a next sibling that has no id yet; that sibling then names this node as its previous one. */
function withNextIds(adds: addedNodeMutation[]): addedNodeMutation[] {
  if (!adds.some(({ nextId }) => nextId === -1)) return adds;
  const after = new Map(adds.map(({ previousId, node }) => [previousId, node.id]));
  return adds.map((add) => (add.nextId === -1 ? { ...add, nextId: after.get(add.node.id) ?? null } : add));
}
