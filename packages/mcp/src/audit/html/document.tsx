import { pngSize } from '@peek/headless/pictures/png-size';
import { VERSION } from '@peek/protocol/version';
import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { STYLES } from './styles';

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

export interface Section {
  id: string;
  title: string;
  content: ComponentChildren;
}

interface Parts {
  kind: string;
  title: string;
  ts: number;
  summary: string;
  figures: { label: string; value: number; tone?: string }[];
  sections: (Section | false | undefined)[];
}

/** One file that runs no script and loads nothing. Whatever is put into it is escaped. */
export function htmlDocument({ kind, title, ts, summary, figures, sections }: Parts): string {
  const shown = sections.filter((section): section is Section => Boolean(section));
  return `<!doctype html>${renderToString(
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="referrer" content="no-referrer" />
        <link rel="icon" href="data:," />
        <title>{`${kind}: ${title}`}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLES }} />
      </head>
      <body>
        <header>
          <p class="brand">
            peek · {kind} · {utcTime(ts)}
          </p>
          <h1>{title}</h1>
          <p>{summary}</p>
          <ul class="figures">
            {figures.map(({ label, value, tone }) => (
              <li key={label} class={value > 0 ? tone : undefined}>
                <strong>{value}</strong> {label}
              </li>
            ))}
          </ul>
          <nav aria-label="Sections">
            <ul>
              {shown.map(({ id, title: name }) => (
                <li key={id}>
                  <a href={`#${id}`}>{name}</a>
                </li>
              ))}
            </ul>
          </nav>
        </header>
        <main>
          {shown.map(({ id, title: name, content }) => (
            <section key={id} id={id}>
              <h2>{name}</h2>
              {content}
            </section>
          ))}
        </main>
        <footer>Written by peek {VERSION}. It holds text and pictures of the pages that it names.</footer>
      </body>
    </html>,
  )}`;
}

export function Picture({ data, alt }: { data: Buffer | undefined; alt: string }) {
  if (!data) return null;
  const isPng = data[0] === 0x89;
  const src = `data:image/${isPng ? 'png' : 'jpeg'};base64,${data.toString('base64')}`;
  return <img src={src} alt={alt} {...(isPng ? pngSize(data) : { width: 1366, height: 768 })} />;
}

export function Tag({ tone, children }: { tone?: string; children: ComponentChildren }) {
  return <span class={`tag ${tone ?? 'plain'}`}>{children}</span>;
}

export function utcTime(ts: number): string {
  return `${new Date(ts).toISOString().slice(0, 19).replace('T', ' ')} UTC`;
}
