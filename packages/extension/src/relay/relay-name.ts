const PREFIX = 'relay:';

/** Names a relay's port, and the packets that it parks. The page never learns it. */
export function newRelayName(): string {
  // An http page has no crypto.randomUUID().
  return PREFIX + crypto.getRandomValues(new Uint32Array(4)).join('-');
}

export function isRelayName(name: string): boolean {
  return name.startsWith(PREFIX);
}
