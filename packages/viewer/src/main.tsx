import type { EmbeddedSession } from '@peek/protocol/viewer-calls';
import { render } from 'preact';
import { askEmbedded } from './data/ask-embedded';
import { askServer } from './data/ask-server';
import { App } from './ui/app';

const json = document.getElementById('session')?.textContent;
const embedded: EmbeddedSession | undefined = json ? JSON.parse(json) : undefined;

render(
  <App ask={embedded ? askEmbedded(embedded) : askServer} onlySession={embedded?.session} />,
  document.getElementById('app') ?? document.body,
);
