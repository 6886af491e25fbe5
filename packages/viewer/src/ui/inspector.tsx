import { clock } from './clock';
import { LineRow } from './line-row';
import { ProblemDetail } from './problem-detail';
import { RequestDetail } from './request-detail';
import type { Viewing } from './viewing';

const MAX_GAPS = 20;

/** The session's problems and gaps, and under them whichever problem or request is open. */
export function Inspector(viewing: Viewing) {
  const { overview, row, player } = viewing;
  const { problems, problemCount, gaps } = overview;
  const Detail = row?.startsWith('request-') ? RequestDetail : ProblemDetail;
  return (
    <div class="inspector">
      <section class="problems card" aria-labelledby="problems">
        <h2 id="problems">
          Problems <span class="hint">{problemCount}</span>
        </h2>
        <div class="lines">
          <ul>
            {problems.map((line) => (
              <LineRow key={line.id} line={{ ...line, durationMs: undefined }} viewing={viewing} />
            ))}
            {gaps.slice(0, MAX_GAPS).map(({ ts, to, missing, reason }) => (
              <LineRow
                key={`${ts} ${missing}`}
                viewing={viewing}
                line={{
                  ts,
                  kind: 'change',
                  tag: 'gap',
                  text: `Not recorded (${missing}) until ${clock(to - player.start, true)}: ${reason}`,
                }}
              />
            ))}
          </ul>
          {problemCount === 0 && <p class="empty">No error, failed request or other problem was recorded.</p>}
          {problemCount > problems.length && (
            <p class="empty">
              The other {problemCount - problems.length} are on the timeline and in the panes.
            </p>
          )}
        </div>
      </section>
      <section class="detail card" aria-label="Details">
        {row ? <Detail key={row} id={row} viewing={viewing} /> : <Hints />}
      </section>
    </div>
  );
}

function Hints() {
  return (
    <div class="hints">
      <p>Choose a problem to see its source lines and what led up to it, or a request to see its bodies.</p>
      <dl>
        <dt>
          <kbd>Space</kbd>
        </dt>
        <dd>Play or pause</dd>
        <dt>
          <kbd>J</kbd> <kbd>L</kbd>
        </dt>
        <dd>Back or on by 5 seconds</dd>
        <dt>
          <kbd>P</kbd> <kbd>N</kbd>
        </dt>
        <dd>Previous or next problem</dd>
      </dl>
    </div>
  );
}
