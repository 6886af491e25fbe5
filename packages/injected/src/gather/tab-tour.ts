import type { CapturedElement } from '@peek/protocol/capture';
import type { TabStop } from '@peek/protocol/probes';
import { type Rect, shift } from '@peek/protocol/rect';
import { TEXT_FIELDS } from '../act/control-of';
import { focusedElement } from '../act/unrecorded-state';
import { renderedAncestry } from '../composed-tree';
import { describeTarget } from '../describe-target';
import { passingStyle } from './passing-style';
import type { Survey } from './survey';

const DIALOG = 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true]';
const FOCUSABLE = 'a[href], button, input, select, textarea, summary, iframe, [tabindex], [contenteditable]';
/** A blinking caret or a fading ring would make a picture depend on its moment. */
const STILL =
  '*, ::before, ::after { transition: none !important; scroll-behavior: auto !important; caret-color: transparent !important }';

/** One document's side of tabbing through a page. `end` puts the focus and the scroll positions back. */
export class TabTour {
  private readonly home = focusedElement() as HTMLElement | null;
  private readonly scrolled: { element: Element; left: number; top: number }[];
  private readonly unstyle: () => void;

  constructor(private readonly survey: Survey) {
    this.scrolled = survey
      .everywhere('*')
      .filter((box) => box === document.scrollingElement || overflows(box))
      .map((element) => ({ element, left: element.scrollLeft, top: element.scrollTop }));
    this.unstyle = passingStyle(survey.roots, STILL);
  }

  /** Where the focus is, if it is in this document. */
  stop(): (TabStop & { inScope: boolean }) | undefined {
    const focused = focusedElement() as HTMLElement | null;
    if (!focused || focused === document.body) return undefined;
    const element = this.survey.capture(focused);
    const { outline, boxShadow, color, backgroundColor, border } = getComputedStyle(focused);
    const ancestry = [...renderedAncestry(focused)];
    return {
      element,
      name: describeTarget(focused).name || focused.localName,
      tabIndex: focused.tabIndex,
      look: [element.shape, outline, boxShadow, color, backgroundColor, border].join(),
      takesText: focused.matches(TEXT_FIELDS) && focused.matches(':read-write'),
      inDialog: ancestry.some((outer) => outer.matches(DIALOG)),
      opaque: focused.matches('iframe, object, embed, audio, video') || hidesItsFocus(focused),
      rect: ancestry.some(movesApart) ? undefined : readingRect(focused),
      inScope: this.survey.inScope(focused),
    };
  }

  /** Whether it took the focus, which an item of a menu that has closed does not. */
  focus(index: number): boolean {
    const element = this.survey.element(index) as HTMLElement;
    element.focus();
    element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    return focusedElement() === element && element.matches(':focus-visible');
  }

  blur(): void {
    (focusedElement() as HTMLElement | null)?.blur();
  }

  unreachable(): CapturedElement[] {
    return this.survey
      .shown<HTMLElement>('[role=button], [role=link], [role=checkbox], [role=switch], [onclick]:not(body)')
      .filter(
        (control) =>
          ![...renderedAncestry(control)].some((outer) =>
            outer.matches(`${FOCUSABLE}, label, [inert], [aria-disabled=true], [aria-hidden=true]`),
          ) &&
          !control.querySelector(FOCUSABLE) &&
          !control.shadowRoot &&
          // A backdrop that closes a dialog has a click handler too.
          (control.hasAttribute('role') || control.textContent.trim()),
      )
      .map((control) => this.survey.capture(control));
  }

  end(): void {
    this.blur();
    this.home?.focus({ preventScroll: true });
    for (const { element, ...place } of this.scrolled) element.scrollTo(place);
    this.unstyle();
  }
}

/** A custom element whose shadow root is closed. */
function hidesItsFocus(element: Element): boolean {
  return element.localName.includes('-') && !element.matches(FOCUSABLE);
}

function overflows({ scrollHeight, clientHeight, scrollWidth, clientWidth }: Element): boolean {
  return scrollHeight > clientHeight || scrollWidth > clientWidth;
}

function movesApart(box: Element): boolean {
  if (box.matches(':root, body')) return false;
  const { position, overflow } = getComputedStyle(box);
  return /fixed|sticky/.test(position) || (overflow !== 'visible' && overflows(box));
}

function readingRect(element: Element): Rect {
  const rect = shift(element.getBoundingClientRect(), scrollX, scrollY);
  return element.matches(':dir(rtl)') ? { ...rect, left: -rect.right, right: -rect.left } : rect;
}
