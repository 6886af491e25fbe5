/**
 * Runs in a page. Lists the elements, attributes, field states and text of its body, shadow roots
 * included; or, given HTML, those of that. `ts` is a moment at which the page held exactly this.
 */
export async function shapeOf(html) {
  // Mutation observers report before the next task.
  await new Promise((resolve) => setTimeout(resolve));
  const lines = [];
  // The recorder makes URLs absolute, and state is compared through properties.
  const skipped = /^(href|xlink:href|src|srcset|value|checked|selected|style|data-peek-.*)$/;
  const visit = (parent, indent) => {
    let text = '';
    const endText = () => {
      if (text.trim()) lines.push(`${indent}${JSON.stringify(text.replace(/\s+/g, ' ').trim())}`);
      text = '';
    };
    for (const node of parent.childNodes) {
      if (node.nodeType === Node.TEXT_NODE) text += node.data;
      if (node.nodeType !== Node.ELEMENT_NODE) continue;
      endText();
      const attributes = [...node.attributes]
        .filter(({ name }) => !skipped.test(name))
        .map(({ name, value }) => `${name}=${value}`);
      const style = [...node.style].map((name) => `${name}:${node.style.getPropertyValue(name)}`);
      const state = node.matches('input, textarea, select')
        ? [node.matches('[type=checkbox], [type=radio]') ? node.checked : node.value]
        : [];
      lines.push(`${indent}<${[node.localName, ...attributes.sort(), ...style.sort(), ...state].join(' ')}>`);
      if (node.shadowRoot) visit(node.shadowRoot, `${indent}#`);
      if (!node.matches('script, style, textarea, noscript, iframe')) visit(node, `${indent} `);
    }
    endText();
  };
  visit(html === undefined ? document.body : Document.parseHTMLUnsafe(html).body, '');
  const ts = Date.now() + 2;
  // No later change may share the moment's millisecond.
  while (Date.now() <= ts + 2);
  return { ts, shape: lines.join('\n') };
}
