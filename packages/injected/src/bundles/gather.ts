/** Reads what the checks need from a page, live or replayed. */

export { gatherAnchors } from '../gather/anchors';
export { gatherConstraints } from '../gather/constraints';
export { gatherDocument } from '../gather/document-facts';
export { fontsSettled, gatherFonts } from '../gather/fonts';
export { gatherForms } from '../gather/forms';
export { gatherIds } from '../gather/ids';
export { gatherBareCanvases, gatherImages } from '../gather/images';
export { Inspection } from '../gather/inspection';
export { gatherLinks } from '../gather/links';
export { gatherOverflow } from '../gather/overflow';
export { TabTour } from '../gather/tab-tour';
export { gatherWebTools } from '../gather/web-tools';
