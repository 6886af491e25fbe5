import { useEffect, useState } from 'preact/hooks';

/** The time, in a component that is drawn again every second. */
export function useNow(): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), 1_000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}
