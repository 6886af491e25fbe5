export function formatBytes(bytes: number): string {
  const [unit, size] = bytes >= 1e9 ? ['GB', 1e9] : bytes >= 1e6 ? ['MB', 1e6] : ['kB', 1e3];
  return `${(bytes / size).toLocaleString('en-US', { maximumFractionDigits: unit === 'kB' ? 0 : 1 })} ${unit}`;
}

export function formatTime(ts: number): string {
  return new Date(ts).toLocaleTimeString();
}
