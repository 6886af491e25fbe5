const LOOK = {
  all: 'initial',
  position: 'fixed',
  inset: 'auto 0 16px',
  'z-index': '2147483647',
  width: 'fit-content',
  'max-width': '80vw',
  margin: 'auto',
  padding: '8px 14px',
  border: '2px solid #f5a300',
  'border-radius': '10px',
  background: '#1b1f24',
  color: '#fff',
  font: '15px/1.4 system-ui, sans-serif',
  'overflow-wrap': 'anywhere',
  'pointer-events': 'none',
};

/** A stylesheet that shows a caption at the foot of the viewport. Every character is escaped, so text stays text. */
export function labelCss(label: string): string {
  const escaped = [...label].map((character) => `\\${character.codePointAt(0)?.toString(16)} `).join('');
  const rules = Object.entries({ ...LOOK, content: `"${escaped}"` }).map(
    ([name, value]) => `${name}: ${value} !important`,
  );
  return `:root::after { ${rules.join('; ')} }`;
}
