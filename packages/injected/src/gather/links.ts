import type { CapturedElement } from '@peek/protocol/capture';
import { linkOf, type PageLink } from '../page-facts';
import type { Survey } from './survey';

/** Hidden links count, since a closed menu has links too. */
export function gatherLinks(survey: Survey): (PageLink & { element: CapturedElement })[] {
  return survey
    .everywhere('a[href], area[href]')
    .filter((element) => survey.inScope(element))
    .flatMap((element) => linkOf(element).map((link) => ({ ...link, element: survey.capture(element) })));
}
