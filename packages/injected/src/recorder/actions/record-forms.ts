import { MAX_FILES } from '@peek/protocol/recorder-limits';
import { isPrivate } from '../../privacy';
import type { Context } from '../context';
import { quietly } from '../scope';
import type { Action, ActionLog } from './action-log';
import { isFromPage } from './controls';
import { positionIn } from './pointer-place';
import { recordedValue } from './recorded-value';

/** Records selects, uploads and submits. */
export function recordForms(context: Context, log: ActionLog): void {
  function upload(chosen: FileList, hidden: boolean): Action {
    const files = [...chosen].slice(0, MAX_FILES);
    return {
      type: 'upload',
      files: files.map(({ type, size }) => ({ type: type.slice(0, 200), size })),
      ...recordedValue(context, files.map(({ name }) => name).join('\n'), hidden),
    };
  }

  context.listen('change', (event, element) => {
    const { files } = element as HTMLInputElement;
    if ((!files && element.localName !== 'select') || isFromPage(event) || scripted.has(element)) return;
    const target = log.describe(element);
    if (files) return log.add({ ...upload(files, isPrivate(element)), target });
    const chosen = Array.from((element as HTMLSelectElement).selectedOptions, (option) => option.value);
    log.add({ type: 'select', target, ...recordedValue(context, chosen.join('\n'), isPrivate(element)) });
  });
  context.listen<DragEvent>('drop', (event, element) => {
    const files = event.dataTransfer?.files;
    if (!files?.length || isFromPage(event) || element.matches('input[type=file]') || log.dragging) return;
    const place = { target: log.describe(element), position: positionIn(element, event) };
    log.add({ ...upload(files, isPrivate(element)), via: 'drop', ...place });
  });
  context.listen('submit', (_, form) => log.add({ type: 'submit', target: log.describe(form) }));

  /** Inputs that a script made for one choice. Their events do not reach the window, or no step could find them. */
  const scripted = new WeakSet<Element>();
  function opens(element: HTMLElement): void {
    if (!element.matches('input[type=file]') || element.isConnected || scripted.has(element)) return;
    scripted.add(element);
    context.scope.on(element, 'change', () => {
      const { files } = element as HTMLInputElement;
      if (files) log.add({ ...upload(files, false), via: 'chooser' });
    });
  }
  context.when('view', ({ HTMLElement, HTMLInputElement }) => {
    const around = (proceed: () => unknown, _: unknown[], element: HTMLElement) => {
      quietly(() => opens(element));
      return proceed();
    };
    context.scope.hook(HTMLElement.prototype, 'click', around);
    context.scope.hook(HTMLInputElement.prototype, 'showPicker', around);
  });
}
