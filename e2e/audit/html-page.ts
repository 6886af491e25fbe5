/** A page with no accessibility fault of its own. */
export function htmlPage(title, main = '', { head = '', description = `All about ${title}` } = {}) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title><meta name="description" content="${description}">
    <link rel="icon" href="data:,">${head}<main><h1>${title}</h1>${main}</main></html>`;
}

export function links(...hrefs) {
  return hrefs.map((href) => `<p><a href="${href}">Open</a></p>`).join('');
}

export function answer(status, headers = {}, body = '') {
  return (_request, response) => response.writeHead(status, headers).end(body);
}
