import type { Action, PageElement } from '@peek/protocol/action';
import { targetLabel } from '@peek/protocol/audit-draft';
import { clip } from '@peek/protocol/text';
import type { Sighting } from '../../hands/sight';
import type { PromptStep } from '../../panel/consent/messages';

const MAX_VALUE_CHARS = 2_000;

type Seen = Partial<Sighting> & { url?: string; destination?: PageElement };

/** An action as a prompt shows it. A found element is named by what it says, and not by the agent's words for it. */
export function stepOf(
  action: Action,
  { element, presses, row, secret, url, destination }: Seen,
): PromptStep {
  const { type, fields, to } = action;
  const overrides =
    fields &&
    Object.entries(fields)
      .map(([name, value]) => `${name}: ${value}`)
      .join('\n');
  const value = url ?? (destination ? targetLabel({}, destination) : (action.value ?? to ?? overrides));
  const masked = secret && (type === 'fill' || type === 'type');
  return {
    type,
    target: (element ? targetLabel(element.name ? {} : action, element) : targetLabel(action)) || undefined,
    value: value && clip(masked ? '•'.repeat(value.length) : value, MAX_VALUE_CHARS),
    presses: presses && targetLabel({}, presses),
    row,
    forced: action.force,
  };
}

/** Where a `navigate` leads from a page. */
export function urlOf({ type, value = '' }: Action, pageUrl: string): string | undefined {
  if (type !== 'navigate') return undefined;
  return URL.canParse(value, pageUrl) ? new URL(value, pageUrl).href : value;
}
