import { ariaReferenceMissing } from './accessibility/aria-reference-missing';
import { axe } from './accessibility/axe';
import { canvasAlternative } from './accessibility/canvas-alternative';
import { duplicateId } from './accessibility/duplicate-id';
import { keyboard } from './accessibility/keyboard';
import { multipleH1 } from './accessibility/multiple-h1';
import { skipLinkMissing } from './accessibility/skip-link-missing';
import type { Check } from './check';
import { autocompleteOff } from './functionality/autocomplete-off';
import { consoleErrors } from './functionality/console-errors';
import { externalLinkTarget } from './functionality/external-link-target';
import { externalLinks } from './functionality/external-links';
import { failedRequests } from './functionality/failed-requests';
import { formNoSubmit } from './functionality/form-no-submit';
import { formValidation } from './functionality/form-validation';
import { links } from './functionality/links';
import { requiredFields } from './functionality/required-fields';
import { submitOutsideForm } from './functionality/submit-outside-form';
import { llmsTxt } from './geo/llms-txt';
import { robotsAi } from './geo/robots-ai';
import { webmcpForms } from './geo/webmcp-forms';
import { webmcpTools } from './geo/webmcp-tools';
import { blockingTime } from './performance/blocking-time';
import { cls } from './performance/cls';
import { domContentLoaded } from './performance/dom-content-loaded';
import { fcp } from './performance/fcp';
import { inp } from './performance/inp';
import { lcp } from './performance/lcp';
import { lighthouse } from './performance/lighthouse';
import { loadTime } from './performance/load-time';
import { pageWeight } from './performance/page-weight';
import { ttfb } from './performance/ttfb';
import { canonicalUrl } from './seo/canonical-url';
import { h1Missing } from './seo/h1-missing';
import { jsonLd } from './seo/json-ld';
import { metaDescription } from './seo/meta-description';
import { noindex } from './seo/noindex';
import { openGraph } from './seo/open-graph';
import { pageTitle } from './seo/page-title';
import { robotsSearch } from './seo/robots-search';
import { twitterCard } from './seo/twitter-card';
import { viewportTag } from './seo/viewport-tag';
import { bodyBackgroundMissing } from './visual/body-background-missing';
import { brokenImage } from './visual/broken-image';
import { faviconMissing } from './visual/favicon-missing';
import { fontFallback } from './visual/font-fallback';
import { imageSizeMissing } from './visual/image-size-missing';
import { lowContrastReal } from './visual/low-contrast-real';
import { offscreenOverflow } from './visual/offscreen-overflow';
import { overlap } from './visual/overlap';
import { smallText } from './visual/small-text';
import { textClipped } from './visual/text-clipped';

/** Every check. Findings of one severity and category are listed in this order. */
export const CHECKS: readonly Check[] = [
  lowContrastReal,
  textClipped,
  overlap,
  offscreenOverflow,
  brokenImage,
  fontFallback,
  smallText,
  imageSizeMissing,
  faviconMissing,
  bodyBackgroundMissing,
  consoleErrors,
  failedRequests,
  links,
  externalLinks,
  formValidation,
  formNoSubmit,
  submitOutsideForm,
  externalLinkTarget,
  autocompleteOff,
  requiredFields,
  keyboard,
  axe,
  ariaReferenceMissing,
  duplicateId,
  canvasAlternative,
  multipleH1,
  skipLinkMissing,
  lcp,
  cls,
  inp,
  fcp,
  ttfb,
  blockingTime,
  domContentLoaded,
  loadTime,
  pageWeight,
  lighthouse,
  robotsSearch,
  noindex,
  pageTitle,
  metaDescription,
  viewportTag,
  h1Missing,
  canonicalUrl,
  openGraph,
  twitterCard,
  jsonLd,
  robotsAi,
  llmsTxt,
  webmcpForms,
  webmcpTools,
];
