import type { ServerLine } from '@peek/protocol/entries';
import { SourceLines } from './source-lines';

/** `shownCode` is on the screen already. */
export function ServerLines({ lines = [], shownCode }: { lines?: ServerLine[]; shownCode?: string }) {
  if (lines.length === 0) return null;
  return (
    <details open class="logged">
      <summary>What the server logged</summary>
      {lines.some(({ join }) => join === 'time') && (
        <p class="hint">Joined by time, so some of it may be another request's.</p>
      )}
      {lines.map(({ ts, text, frames: [top], code }) => (
        <div key={`${ts} ${text}`}>
          {top && code && code !== shownCode && (
            <figure class="source">
              <figcaption>{`${top.file}:${top.line}`}</figcaption>
              <SourceLines code={code} />
            </figure>
          )}
          <pre class="body">{text}</pre>
        </div>
      ))}
    </details>
  );
}
