import { useEffect, useRef, useState } from 'preact/hooks';

/** The latest answer of `read`, and a way to ask again at once. A read that fails leaves the last answer. */
export function usePoll<Value>(
  read: () => Promise<Value | undefined>,
  everyMs: number,
): [Value | undefined, () => Promise<void>] {
  const [value, setValue] = useState<Value>();
  const latest = useRef({ read, turn: 0, timer: 0 }).current;
  latest.read = read;

  async function refresh(): Promise<void> {
    const turn = ++latest.turn;
    clearTimeout(latest.timer);
    const answer = await latest.read().catch(() => undefined);
    if (turn !== latest.turn) return;
    if (answer) setValue(answer);
    latest.timer = setTimeout(refresh, everyMs);
  }

  useEffect(() => void refresh(), []);
  return [value, refresh];
}
