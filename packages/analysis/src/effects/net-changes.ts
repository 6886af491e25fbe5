import type { Change } from '../history/changes-of';

/** What is left of a run of changes once it is over. A class that came and went, or a spinner, is not. */
export function netChanges(changes: Change[]): Change[] {
  const net = new Map<string, Change>();
  for (const change of changes) {
    const presence = change.type === 'added' || change.type === 'removed' || change.type === 'moved';
    const key = [change.element.ref, presence ? '' : change.type, change.attribute].join();
    const earlier = net.get(key);
    if (presence && earlier?.type === 'added' && change.type === 'removed') net.delete(key);
    else if (presence) net.set(key, earlier?.type === 'added' ? earlier : change);
    else net.set(key, { ...change, before: earlier ? earlier.before : change.before });
  }
  return [...net.values()].filter((change) => !isUndone(change));
}

/** Taking off the last class or style leaves an empty attribute where there was none. */
function isUndone({ before, after, attribute }: Change): boolean {
  if (before === undefined) return false;
  return before === after || ((attribute === 'class' || attribute === 'style') && !before && !after);
}
