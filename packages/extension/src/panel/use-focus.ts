import { useLayoutEffect, useRef } from 'preact/hooks';

/** A ref whose element takes the focus whenever `step` changes, so that a keyboard's user follows a flow. */
export function useFocus<Target extends HTMLElement>(step: unknown, atFirst = false) {
  const ref = useRef<Target>(null);
  const due = useRef(atFirst);
  useLayoutEffect(() => {
    if (due.current) ref.current?.focus();
    due.current = true;
  }, [step]);
  return ref;
}
