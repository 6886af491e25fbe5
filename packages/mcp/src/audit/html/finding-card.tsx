import { pathOf } from '@peek/protocol/page-key';
import { plural } from '@peek/protocol/text';
import type { FindingGroup } from '../group-findings';
import { Picture, Tag } from './document';

const PAGES_SHOWN = 6;

interface Props {
  group: FindingGroup;
  crop: Buffer | undefined;
  isNew: boolean;
  /** Where each page's card is in the document. Empty in a report of one page. */
  anchors: Map<string, string>;
  expanded: boolean;
}

export function FindingCard({ group, crop, isNew, anchors, expanded }: Props) {
  const { severity, check, message, selector, text, count, viewports, evidence, fix, source, pages } = group;
  const facts = Object.entries(evidence)
    .filter(([, value]) => value !== undefined && String(value) !== '')
    .map(([name, value]) => `${name}: ${[value].flat().map(spell).join(', ')}`);
  const links = (
    <ul class="inline">
      {pages.map((url) => (
        <li key={url}>
          <a href={`#${anchors.get(url)}`}>{pathOf(url)}</a>
        </li>
      ))}
    </ul>
  );
  return (
    <li class={`card finding ${severity}`}>
      <div>
        <p class="quiet">
          <Tag tone={severity}>{severity}</Tag>
          {isNew && <Tag>new</Tag>}
          {group.accepted && <Tag>in the baseline</Tag>}
          {[check, source, count && `${count} times`, viewports?.join(', ')].filter(Boolean).join(' · ')}
        </p>
        <h3>{message}</h3>
        {(selector || text) && (
          <p>
            {selector && <code>{selector}</code>} {text && <q>{text}</q>}
          </p>
        )}
        {facts.length > 0 && <p class="quiet">{facts.join(' · ')}</p>}
        <p>
          <strong>Fix:</strong> {fix}
        </p>
        {pages.length > PAGES_SHOWN ? (
          <details open={expanded}>
            <summary>On {plural(pages.length, 'page')}</summary>
            {links}
          </details>
        ) : (
          anchors.size > 0 && links
        )}
      </div>
      <Picture data={crop} alt="The element, outlined" />
    </li>
  );
}

function spell(value: unknown): string {
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}
