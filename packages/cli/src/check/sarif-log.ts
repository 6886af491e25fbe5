import { posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pageKey, pathOf } from '@peek/protocol/page-key';
import type { ReportFinding } from '@peek/protocol/report';
import { VERSION } from '@peek/protocol/version';
import type { ArtifactLocation, Location, Log, Notification, Result } from 'sarif';
import { findingSentence } from './finding-sentence';
import type { Outcome } from './formats';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;

/** SARIF 2.1.0. A check that was skipped is a notification, since a result would say that it ran. */
export function sarifLog({ report, hasBaseline }: Outcome): Log {
  const { pages, stop, startedAt, endedAt = Date.now() } = report;
  const rules = [
    ...new Map(pages.flatMap(({ findings }) => findings).map((each) => [each.check, each])).values(),
  ];
  const results = pages.flatMap(({ url, findings }) =>
    findings.map((finding): Result => {
      const { check, severity, selector, fingerprint, accepted, viewport, evidence, fix } = finding;
      return {
        ruleId: check,
        ruleIndex: rules.findIndex((rule) => rule.check === check),
        level: LEVELS[severity],
        message: { text: literal(findingSentence(finding, url)) },
        locations: [locationOf(url, selector)],
        partialFingerprints: {
          'peek/v1': `${fingerprint}:${url.startsWith('file:') ? artifactOf(url).uri : pageKey(url)}`,
        },
        ...(hasBaseline && { baselineState: accepted ? 'unchanged' : 'new' }),
        ...(accepted && {
          suppressions: [{ kind: 'external', justification: 'The baseline file lists it.' }],
        }),
        properties: { url, selector, viewport, evidence, fix },
      };
    }),
  );
  const notifications: Notification[] = pages.flatMap(({ url, skipped }) =>
    skipped.map(({ check, reason }) => ({
      descriptor: { id: 'skipped' },
      associatedRule: { id: check },
      level: 'warning',
      message: { text: literal(`${check} was skipped on ${url}: ${reason}`) },
      locations: [locationOf(url)],
    })),
  );
  if (stop) notifications.push({ level: 'error', message: { text: literal(stop.message) } });
  const site = pages.find(({ url }) => /^https?:/.test(url));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'peek', version: VERSION, rules: rules.map(ruleOf) } },
        originalUriBaseIds: site && { SITE: { uri: `${new URL(site.url).origin}/` } },
        invocations: [
          {
            executionSuccessful: !stop,
            startTimeUtc: new Date(startedAt).toISOString(),
            endTimeUtc: new Date(endedAt).toISOString(),
            toolExecutionNotifications: notifications,
          },
        ],
        results,
      },
    ],
  };
}

function ruleOf({ check, category, fix, source }: ReportFinding) {
  return {
    id: check,
    shortDescription: { text: literal(`${check} (${source})`) },
    help: { text: literal(fix) },
    properties: { tags: [category] },
  };
}

function locationOf(url: string, selector?: string): Location {
  return {
    physicalLocation: { artifactLocation: artifactOf(url) },
    logicalLocations:
      selector === undefined ? undefined : [{ kind: 'element', fullyQualifiedName: selector }],
  };
}

/** Relative, since code scanning services refuse a location outside the checkout. */
function artifactOf(url: string): ArtifactLocation {
  // A browser leaves some characters in a URL that RFC 3986 does not allow.
  const strict = (path: string): string =>
    path.replace(/%(?![\da-f]{2})|[^\w%/?#&=.~+,;@!$'()*-]/gi, encodeURIComponent);
  if (url.startsWith('file:'))
    return { uri: strict(posix.relative(pathToFileURL('.').pathname, new URL(url).pathname)) };
  const [path = '', ...fragments] = pathOf(url).split('#');
  const fragment = fragments.length > 0 ? `#${fragments.join('%23')}` : '';
  return { uri: strict((/^\/\w/.test(path) ? path.slice(1) : `.${path}`) + fragment), uriBaseId: 'SITE' };
}

/** In a SARIF message, brackets make links and braces make placeholders. */
function literal(text: string): string {
  return text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
}
