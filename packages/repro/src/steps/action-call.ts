import type { DomNode } from '@peek/analysis/dom/dom-node';
import type { Row } from '@peek/protocol/rows';
import type { Locator } from '../locators/locator';
import type { ActionMove } from './moves';
import type { ActionCall, Path, Secret, Upload } from './step';
import { typingCalls } from './typing-calls';

/** No page tells a longer pause in a drag from this one. */
const MAX_PAUSE_MS = 1_000;
const MAX_HELD_MS = 5_000;
const MAX_STAND_IN_BYTES = 20_000_000;

export interface ActionFacts {
  /** The target just before the action, where the recorded DOM has it. */
  node?: DomNode;
  drop?: Locator;
  secret?: Secret;
  /** Paths by file name. */
  files?: Record<string, string>;
  /** The run's browser has a touch screen. */
  hasTouch?: boolean;
  /** A hover only has to bring the pointer there, whatever lies on top. */
  forced?: boolean;
  /** The page changed, sent something or threw before the next step. */
  reacted: boolean;
  /** The target may be gone, or back in its old state, by the time that Playwright looks at it again. */
  unsettled: boolean;
}

/** The Playwright calls that repeat a recorded action. There are none for one that makes no difference. */
export function actionCalls(action: ActionMove, facts: ActionFacts): ActionCall[] {
  const { type, value = '', button, modifiers, position, path } = action;
  // Playwright would wait for ever, where a person just clicks.
  const force = action.moving || facts.node?.closest(isAriaDisabled) ? true : undefined;
  switch (type) {
    case 'click':
    case 'dblclick': {
      if (action.touch && facts.hasTouch && type === 'click') return [['tap', some({ position, force })]];
      const clickCount = action.triple ? 3 : undefined;
      return [
        [
          type,
          some({
            button,
            modifiers,
            position,
            clickCount,
            delay: action.heldMs && Math.min(action.heldMs, MAX_HELD_MS),
            force,
          } as const),
        ],
      ];
    }
    case 'check':
    case 'uncheck':
      return [[facts.unsettled || modifiers ? 'click' : type, some({ modifiers, force } as const)]];
    case 'hover':
      return [['hover', some({ position, force: facts.forced || position ? true : undefined } as const)]];
    case 'press':
      return [facts.secret || action.keys ? ['pressSequentially', facts.secret ?? value] : ['press', value]];
    case 'select':
      if (facts.secret || facts.node?.attribute('multiple') === undefined)
        return [['selectOption', facts.secret ?? value]];
      return [['selectOption', value ? value.split('\n') : []]];
    case 'fill':
      return facts.secret ? [['fill', facts.secret]] : typingCalls(action, facts);
    case 'paste':
      return [['pasteText', facts.secret ?? value]];
    case 'drag': {
      if (!position || !path) return facts.drop ? [['dragTo', facts.drop]] : [];
      const held = action.space ? [...(modifiers ?? []), 'Space'] : modifiers;
      const options = some({ button, modifiers: held, force, keys: action.keysOnTheWay } as const);
      return [['dragAlong', position, brief(path), options]];
    }
    case 'wheel':
      return position && path ? [['turnWheel', position, path, some({ modifiers })]] : [];
    case 'upload': {
      const files = uploadsOf(action, facts.files);
      if (action.via === 'drop') return [['drop', { files }, { position }]];
      return [[action.via === 'chooser' ? 'chooseFiles' : 'setInputFiles', files]];
    }
    case 'scroll': {
      // Playwright scrolls to each target by itself.
      const [x = 0, y = 0] = value.split(',').map((offset) => Math.round(Number(offset)) || 0);
      return facts.reacted ? [['scrollTo', x, y]] : [];
    }
    case 'submit':
    case 'accept-dialog':
    case 'dismiss-dialog':
      return [];
  }
}

function isAriaDisabled(node: DomNode): boolean {
  return node.attribute('aria-disabled') === 'true';
}

function some<T extends object>(options: T): T | undefined {
  return Object.values(options).some((option) => option !== undefined) ? options : undefined;
}

function brief(path: Path): Path {
  return path.map(([x, y, ms]) => [x, y, Math.min(ms, MAX_PAUSE_MS)]);
}

export function fileNames({ value = '' }: Row<'action'>): string[] {
  return value.split('\n').filter(Boolean);
}

/** Playwright takes paths or stand-ins, and no mix of them. */
export function hasPaths(action: Row<'action'>, paths: Record<string, string> = {}): boolean {
  return fileNames(action).every((name) => Object.hasOwn(paths, name));
}

function uploadsOf(action: Row<'action'>, paths: Record<string, string> = {}): Upload[] {
  if (hasPaths(action, paths)) return fileNames(action).flatMap((name) => paths[name] ?? []);
  return fileNames(action).map((name, at, names) => ({
    name,
    mimeType: action.files?.[at]?.type || 'application/octet-stream',
    buffer: { zeros: Math.floor(Math.min(action.files?.[at]?.size ?? 0, MAX_STAND_IN_BYTES / names.length)) },
  }));
}
