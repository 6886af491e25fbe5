/**
 * A verdict's `like`, without what differs between runs, builds and deployments: the severity, origins and
 * queries, measurements, counters, and the hashes in file and class names.
 */
export function faultKey(like: string): string {
  return like
    .replace(/^(\S+) (error|warning|info)/, '$1')
    .replace(/\b(?:https?|wss?):\/\/[^/\s]+([^\s?#]*)\S*/g, '$1')
    .replace(/\[([^\]]*)\]/g, (_marks, names: string) => `[${names.split(/\s+/).sort().join(' ')}]`)
    .replace(/[a-z\d]+(\.\d+)?/gi, (word) => (/\d/.test(word) && !/^h[1-6]$/.test(word) ? '#' : word))
    .replace(/(# [a-z]+)s\b/g, '$1');
}
