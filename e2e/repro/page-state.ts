/** One of the real apps would fetch fonts and photos from the internet. */
export const LOCAL_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:";

/** Runs in the page: the route, the words, every field and the rich text, shadow roots and frames included. */
export function stateOfPage() {
  const all = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => {
      const inner = element.shadowRoot ?? element.contentDocument;
      return [element, ...(inner ? all(inner) : [])];
    });
  const elements = all(document);
  return {
    route: location.pathname + location.hash,
    text: elements
      .filter((element) => element.matches('body'))
      // biome-ignore lint/performance/useDomNodeTextContent: hidden words are no part of the state.
      .map((body) => body.innerText.replace(/\s+/g, ' ')),
    fields: elements
      .filter((element) => element.matches('input, select, textarea'))
      .map((field) => (/checkbox|radio/.test(field.type) ? field.checked : field.value)),
    richText: elements
      .filter((element) => element.matches('.ql-editor'))
      .map((editor) => editor.innerHTML.replaceAll('&nbsp;', ' ')),
  };
}
