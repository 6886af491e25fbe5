import type { Action, PageElement, TargetQuery } from './action';
import type { AuditRecord } from './audit';
import { MASK } from './redact/mask';
import { redactText } from './redact/text';
import { redactUrl } from './redact/url';
import { clip } from './text';

const MAX_CHARS = 1_000;
/** A shorter value would be found in any sentence. */
const MIN_MASKED_CHARS = 4;

type Logged = Omit<Action, 'type'> & { type: string };

/** An audit entry before its decision. What the actions would type is masked, also where the reason repeats it. */
export function auditDraft(
  event: AuditRecord['event'],
  { client, reason, sessionId }: Pick<AuditRecord, 'client' | 'reason' | 'sessionId'>,
  origin: string,
  actions: Logged[],
  /** The actions' targets, where they were found. */
  elements: (PageElement | undefined)[] = [],
): Omit<AuditRecord, 'decision' | 'basis' | 'outcome'> {
  const typed = actions
    .flatMap(({ type, value = '', fields = {} }) =>
      /^(fill|type)$/.test(type) ? value.trim() : Object.values(fields),
    )
    .filter((value) => value.length >= MIN_MASKED_CHARS);
  const safe = (text: string): string =>
    clip(redactText(typed.reduce((rest, value) => rest.replaceAll(value, MASK), text)), MAX_CHARS);
  const targets = actions.map((action, at) =>
    action.type === 'navigate' ? redactUrl(action.value ?? '') : targetLabel(action, elements[at]),
  );
  return {
    event,
    client: clip(client, MAX_CHARS),
    reason: safe(reason),
    sessionId: clip(sessionId, MAX_CHARS),
    origin,
    action: clip(actions.map(({ type }) => type).join(', '), MAX_CHARS),
    target: safe(targets.filter(Boolean).join(', ')),
  };
}

/** A target for people to read: the element, once it is found, and the selector that named it. */
export function targetLabel({ selector, role, name, text }: TargetQuery, element?: PageElement): string {
  const said = element ? element.name : (name ?? text);
  const kind = element ? (element.role ?? element.tag) : role;
  const label = [kind, said && `"${said}"`].filter(Boolean).join(' ');
  return label && selector ? `${label} (${selector})` : label || (selector ?? '');
}
