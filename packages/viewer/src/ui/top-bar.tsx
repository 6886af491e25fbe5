import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { hashOf } from '../data/place';
import { Icon } from './icon';

interface Props {
  title: string;
  /** Whether to lead back to the list of sessions. */
  hasList?: boolean;
  facts?: string[];
  children?: ComponentChildren;
}

export function TopBar({ title, hasList, facts, children }: Props) {
  useEffect(() => {
    document.title = `${title} · peek`;
  }, [title]);
  return (
    <header class="top-bar">
      <span class="brand">
        <Icon name="eye" />
        peek
      </span>
      {hasList && (
        <a class="crumb" href={hashOf({})}>
          Sessions
        </a>
      )}
      <h1 title={title}>{title}</h1>
      {facts && <p class="facts">{facts.join(' · ')}</p>}
      <div class="buttons">{children}</div>
    </header>
  );
}
