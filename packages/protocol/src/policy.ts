import { z } from 'zod';

/** `policy.json`. It can only tighten what the user granted. */

/** An origin, or a host for every scheme and port; `*.` before the host takes in its subdomains. */
const ORIGIN_PATTERN = /^(?:(https?):\/\/)?(\*\.)?([^/*\s]+)(?:\/.*)?$/i;

interface OriginPattern {
  scheme: string | undefined;
  subdomains: boolean;
  hostname: string;
  /** Undefined for any port. */
  port: string | undefined;
}

function parsePattern(text: string): OriginPattern | undefined {
  const [, scheme, subdomains, host = ''] = ORIGIN_PATTERN.exec(text.trim()) ?? [];
  const url = `${scheme ?? 'http'}://${host}`;
  if (!host || host.endsWith(':') || !URL.canParse(url)) return undefined;
  const parsed = new URL(url);
  return {
    scheme: scheme?.toLowerCase(),
    subdomains: Boolean(subdomains),
    hostname: bareHost(parsed),
    port: scheme ? portOf(parsed) : /:(\d+)$/.exec(host)?.[1],
  };
}

function bareHost(url: URL): string {
  return url.hostname.replace(/\.$/, '');
}

function portOf(url: URL): string {
  return url.port || (url.protocol === 'https:' ? '443' : '80');
}

export function isBlocked(origin: string, blockedOrigins: readonly string[]): boolean {
  if (!URL.canParse(origin)) return false;
  const url = new URL(origin);
  return blockedOrigins
    .map(parsePattern)
    .some(
      (pattern) =>
        pattern &&
        (bareHost(url) === pattern.hostname ||
          (pattern.subdomains && bareHost(url).endsWith(`.${pattern.hostname}`))) &&
        (!pattern.scheme || url.protocol === `${pattern.scheme}:`) &&
        (!pattern.port || portOf(url) === pattern.port),
    );
}

/** An object whose keys may be in any letter case. An unknown key is refused, since a misspelt rule would not hold. */
function settings<Shape extends z.ZodRawShape>(shape: Shape) {
  const names = new Map(Object.keys(shape).map((name) => [name.toLowerCase(), name]));
  return z.preprocess((value, context) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const fields = Object.entries(value).map(([key, field]) => [names.get(key.toLowerCase()) ?? key, field]);
    const result = Object.fromEntries(fields);
    if (Object.keys(result).length < fields.length)
      context.addIssue({ code: 'custom', message: 'a setting is given twice' });
    return result;
  }, z.strictObject(shape));
}

export const policySchema = settings({
  destructiveTerms: z.array(z.string().trim().min(1)).default([]),
  blockedOrigins: z
    .array(
      z
        .string()
        .refine(parsePattern, 'expected an origin or a host, such as https://bank.example or *.bank.example'),
    )
    .default([]),
  retention: settings({
    maxMegabytes: z.number().positive().default(2_000),
    maxDays: z.number().positive().default(30),
  }).prefault({}),
});

export type Policy = z.infer<typeof policySchema>;
export type Retention = Policy['retention'];

/** A policy that cannot be read has a `fault`. It denies actions, and nothing is pruned under it. */
export type PolicyState = { policy: Policy; fault?: undefined } | { policy?: undefined; fault: string };

export function describeRetention({ maxMegabytes, maxDays }: Retention): string {
  const size = maxMegabytes >= 1_000 ? `${maxMegabytes / 1_000} GB` : `${maxMegabytes} MB`;
  return `${size} and ${maxDays} ${maxDays === 1 ? 'day' : 'days'}`;
}
