import { MASK } from '@peek/protocol/redact/mask';
import type { Job, Report } from './report';

const MIN_ISSUED_CHARS = 8;

/** Masks the values that a run typed, in the spellings of a URL and of JSON too. */
export function maskSecrets(text: string, secrets: (string | undefined)[]): string {
  return secrets
    .flatMap((secret) =>
      secret
        ? [
            secret,
            JSON.stringify(secret).slice(1, -1),
            new URLSearchParams([['', secret]]).toString().slice(1),
          ]
        : [],
    )
    .reduce((masked, spelling) => masked.replaceAll(spelling, MASK), text);
}

/** What Playwright hears of a page has not been through the recorder's masking. */
export function withoutSecrets(report: Report, secrets: (string | undefined)[]): Report {
  const { stopped, results, faults, refusal, differences, writes } = report;
  const told = { stopped, faults, refusal, differences, writes };
  const masked = <T>(value: T): T =>
    value &&
    JSON.parse(
      JSON.stringify(value, (_key, part) => (typeof part === 'string' ? maskSecrets(part, secrets) : part)),
    );
  return { ...report, ...masked(told), results: results.map(masked) };
}

/** What a run was given that must not be told: typed values, and a lent login's cookies and items. */
export function givenSecretsOf({ terms, loan }: Job): (string | undefined)[] {
  const items = [...(loan?.state.local ?? []), ...(loan?.state.session ?? [])].map(([, value]) => value);
  const lent = [...(loan?.cookies.map(({ value }) => value) ?? []), ...items];
  const issued = lent.flatMap((value) => [value, ...(value.match(/[\w.+/=~-]{20,}/g) ?? [])]);
  return [...Object.values(terms.secrets), ...issued.filter((value) => value.length >= MIN_ISSUED_CHARS)];
}
