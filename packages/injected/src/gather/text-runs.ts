import type { TextRun } from '@peek/protocol/capture';
import { clip } from '@peek/protocol/text';
import { lineage, type Placed } from './layout';
import type { Survey } from './survey';
import type { TextBox } from './text-boxes';
import { cutsOf } from './text-cuts';

const TEXT_CHARS = 80;
const ICON_FONT = /^[^,]*(icon|symbols|awesome)/i;
/** Bootstrap and its kin disable a link by a class alone. */
const DISABLED = ':disabled, [aria-disabled=true i], :is(a, li).disabled';

/** The visible texts in scope. */
export function textRuns(survey: Survey): Map<TextBox, TextRun> {
  const isDisabled = disabledTest(survey);
  const runOf = (box: TextBox): TextRun => {
    const { placed, style } = box;
    const cuts = cutsOf(box, survey);
    return {
      element: survey.capture(placed.element),
      text: clip(box.text, TEXT_CHARS),
      fontSize: Math.round(box.fontSize * 100) / 100,
      fontWeight: Number(style.fontWeight),
      incidental: placed.ariaHidden
        ? 'aria-hidden'
        : isIcon(box)
          ? 'icon'
          : isDisabled(placed)
            ? 'disabled'
            : undefined,
      isScript: placed.element.closest('sub, sup, rt') ? true : undefined,
      cuts: cuts.length > 0 ? cuts : undefined,
    };
  };
  return new Map(
    survey.texts.filter(({ placed }) => survey.inScope(placed.element)).map((box) => [box, runOf(box)]),
  );
}

/** A ligature of an icon font, or one letter that stands for a picture in a control with a name of its own: an X for "Close". */
export function isIcon({ text, style, placed }: TextBox): boolean {
  if (ICON_FONT.test(style.fontFamily)) return true;
  if (!/^\p{L}$/u.test(text)) return false;
  const name = placed.element.closest('button, a, [role]')?.getAttribute('aria-label');
  return Boolean(name && !name.toLowerCase().split(/\s+/).includes(text.toLowerCase()));
}

/** WCAG exempts a disabled control or group, and whatever labels one. */
function disabledTest(survey: Survey): (placed: Placed) => boolean {
  const inactive = new Set<Element | null>();
  for (const control of survey.everywhere<HTMLInputElement>(DISABLED)) {
    const root = control.getRootNode() as Document | ShadowRoot;
    const named = control.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
    for (const element of [control, ...(control.labels ?? []), ...named.map((id) => root.getElementById(id))])
      inactive.add(element);
  }
  return (placed) => inactive.size > 0 && [...lineage(placed)].some(({ element }) => inactive.has(element));
}
