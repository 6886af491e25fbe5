import { SEVERITIES } from '@peek/protocol/finding';
import { groupBy } from '@peek/protocol/group-by';
import { pageKey, pathOf } from '@peek/protocol/page-key';
import { type KnownFinding, LEFT_OUT_REASONS, type Report, type ReportPage } from '@peek/protocol/report';
import { plural } from '@peek/protocol/text';
import { countFindings } from '../../check-result';
import { type FindingGroup, groupFindings } from '../group-findings';
import { groupSkips } from '../group-skips';
import { reportSummary } from '../report-summary';
import { htmlDocument, Picture, Tag } from './document';
import { FindingCard } from './finding-card';

const TITLES = { error: 'Errors', warning: 'Warnings', info: 'Notes' };

export type PictureOf = (name: string) => Buffer | undefined;

/** A report for a person. `expanded` opens what a reader could otherwise unfold, for print. */
export function reportHtml(
  report: Report,
  pictureOf: PictureOf,
  { expanded = false, summary = reportSummary(report) } = {},
): string {
  const { pages, changes, counts, leftOut } = report;
  const picture = (name: string | undefined) => (name === undefined ? undefined : pictureOf(name));
  const anchors = new Map(pages.length > 1 ? pages.map(({ url }, at) => [url, `page-${at + 1}`]) : []);
  const fresh = new Set(changes?.new.map(({ page, fingerprint }) => `${page} ${fingerprint}`));
  const isNew = (group: FindingGroup) =>
    group.pages.some((url) => fresh.has(`${pageKey(url)} ${group.fingerprint}`));
  const groups = groupFindings(pages);
  const fixed = [...groupBy(changes?.fixed ?? [], ({ fingerprint }) => fingerprint).values()];
  const skips = groupSkips(pages);
  const findingSections = SEVERITIES.map((severity) => {
    const own = groups.filter((group) => group.severity === severity);
    const cards = [...own.filter(isNew), ...own.filter((group) => !isNew(group))].map((group) => (
      <FindingCard
        key={group}
        crop={picture(group.crop)}
        isNew={isNew(group)}
        {...{ group, anchors, expanded }}
      />
    ));
    return (
      own.length > 0 && { id: severity, title: TITLES[severity], content: <ul class="cards">{cards}</ul> }
    );
  });
  const pageCards = pages.map((page) => (
    <PageCard key={page.url} page={page} id={anchors.get(page.url)} shot={picture(page.screenshot)} />
  ));
  return htmlDocument({
    kind: pages.length > 1 ? 'Site audit' : 'Page check',
    title: report.url.replace(/^https?:\/\/|\/$/g, ''),
    ts: report.startedAt,
    summary,
    figures: [
      { label: 'Pages', value: pages.length },
      ...SEVERITIES.map((severity) => ({ label: TITLES[severity], value: counts[severity], tone: severity })),
      ...(changes
        ? [
            { label: 'New', value: groups.filter(isNew).length, tone: 'error' },
            { label: 'Fixed', value: fixed.length, tone: 'ok' },
          ]
        : []),
    ],
    sections: [
      ...findingSections,
      fixed.length > 0 && {
        id: 'fixed',
        title: 'Fixed since the last report',
        content: <Fixed groups={fixed} />,
      },
      { id: 'pages', title: 'Pages', content: <ul class="gallery">{pageCards}</ul> },
      leftOut.length > 0 && {
        id: 'left-out',
        title: 'Left out',
        content: <LeftOut {...{ report, expanded }} />,
      },
      skips.length > 0 && {
        id: 'skipped',
        title: 'Skipped checks',
        content: (
          <ul class="card rows">
            {skips.map(({ check, reason, pages: { length } }) => (
              <li key={check + reason}>
                <code>{check}</code> {reason} <span class="quiet">{plural(length, 'page')}</span>
              </li>
            ))}
          </ul>
        ),
      },
    ],
  });
}

function PageCard({ page, id, shot }: { page: ReportPage; id?: string; shot?: Buffer }) {
  const { url, title, failure, findings } = page;
  const counts = countFindings(findings);
  return (
    <li class="card" id={id}>
      <Picture data={shot} alt={`The top of ${pathOf(url)}`} />
      <h3>{title || pathOf(url)}</h3>
      <p>{/^https?:/.test(url) ? <a href={url}>{pathOf(url)}</a> : pathOf(url)}</p>
      <p>
        {failure ??
          SEVERITIES.filter((severity) => counts[severity] > 0).map((severity) => (
            <Tag key={severity} tone={severity}>
              {plural(counts[severity], severity === 'info' ? 'note' : severity)}
            </Tag>
          ))}
      </p>
    </li>
  );
}

function Fixed({ groups }: { groups: KnownFinding[][] }) {
  return (
    <ul class="card rows">
      {groups.map((group) => {
        const [{ check, message, selector, page, fingerprint }] = group as [KnownFinding];
        return (
          <li key={fingerprint}>
            <Tag tone="ok">{check}</Tag> {message} {selector && <code>{selector}</code>}{' '}
            <span class="quiet">{group.length > 1 ? plural(group.length, 'place') : page}</span>
          </li>
        );
      })}
    </ul>
  );
}

function LeftOut({ report, expanded }: { report: Report; expanded: boolean }) {
  return (
    <div class="cards">
      {[...groupBy(report.leftOut, ({ reason }) => reason)].map(([reason, entries]) => (
        <details key={reason} class="card" open={expanded || entries.length <= 5}>
          <summary>
            {LEFT_OUT_REASONS[reason]} ({report.leftOutCounts[reason]})
          </summary>
          <ul class="rows">
            {entries.map(({ url, detail }) => (
              <li key={url}>
                {url} <span class="quiet">{detail}</span>
              </li>
            ))}
          </ul>
        </details>
      ))}
    </div>
  );
}
