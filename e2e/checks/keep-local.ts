/** Some real apps and ACT cases link to fonts and pictures on the internet. This policy stops the browser from asking for them. */
export function keepLocal(site) {
  site.server.prependListener('request', (_request, response) =>
    response.setHeader(
      'content-security-policy',
      "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:",
    ),
  );
  return site;
}
