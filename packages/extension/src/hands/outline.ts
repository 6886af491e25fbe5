const LOOK = {
  outline: '3px solid #f5a300',
  outlineOffset: '2px',
  boxShadow: '0 0 0 7px rgb(27 31 36 / 0.85)',
};

/** Marks an element until the result is called. An animation changes no node, attribute or stylesheet. */
export function outline(element: Element): () => void {
  const animation = element.animate([LOOK, LOOK], { fill: 'forwards' });
  animation.persist();
  return () => animation.cancel();
}
