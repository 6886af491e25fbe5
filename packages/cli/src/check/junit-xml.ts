import { groupBy } from '@peek/protocol/group-by';
import { pathOf } from '@peek/protocol/page-key';
import type { ReportFinding, ReportPage } from '@peek/protocol/report';
import { create } from 'xmlbuilder';
import { fails } from './fails';
import { findingSentence } from './finding-sentence';
import type { Outcome } from './formats';

/** JUnit XML as Jenkins defines it: a suite for each page, and a case for each check. */
export function junitXml(outcome: Outcome): string {
  const { pages, stop } = outcome.report;
  const suites = pages.map((page) => suiteOf(pathOf(page.url), casesOf(page, outcome)));
  if (stop) suites.push(suiteOf('crawl', [{ '@name': 'finished', failure: { '@message': stop.message } }]));
  const total = (field: '@tests' | '@failures'): number =>
    suites.reduce((sum, suite) => sum + suite[field], 0);
  return create(
    {
      testsuites: {
        '@name': 'peek',
        '@tests': total('@tests'),
        '@failures': total('@failures'),
        testsuite: suites,
      },
    },
    { encoding: 'UTF-8', invalidCharReplacement: '\ufffd' },
  ).end({ pretty: true });
}

interface Case {
  '@name': string;
  skipped?: string;
  failure?: Record<string, string>;
  'system-out'?: string;
}

function suiteOf(name: string, cases: Case[]) {
  return {
    '@name': name,
    '@tests': cases.length,
    '@failures': cases.filter(({ failure }) => failure).length,
    '@errors': 0,
    '@skipped': cases.filter(({ skipped }) => skipped).length,
    testcase: cases.map((each) => ({ '@classname': name, ...each })),
  };
}

function casesOf({ url, findings, skipped, failure }: ReportPage, { report, failOn }: Outcome): Case[] {
  const found = groupBy(findings, ({ check }) => check);
  const skips = groupBy(skipped, ({ check }) => check);
  const told = (finding: ReportFinding): string =>
    `${finding.severity}${finding.accepted ? ', in the baseline' : ''}: ${findingSentence(finding, url)}`;
  return [...new Set([...report.checks, ...found.keys(), ...skips.keys()])].map((check) => {
    const own = found.get(check) ?? [];
    const failing = own.filter((finding) => fails(finding, failOn));
    const reasons =
      skips.get(check)?.map(({ reason }) => reason) ?? (failure && own.length === 0 ? [failure] : []);
    const [first] = failing;
    const notes = [
      ...own.filter((finding) => !failing.includes(finding)).map(told),
      ...(first ? reasons : []),
    ];
    return {
      '@name': check,
      ...(!first && reasons.length > 0 && { skipped: reasons.join('\n') }),
      ...(first && {
        failure: {
          '@type': first.severity,
          '@message': first.message,
          '#text': [...failing.map(told), `Fix: ${first.fix}`].join('\n'),
        },
      }),
      ...(notes.length > 0 && { 'system-out': notes.join('\n') }),
    };
  });
}
