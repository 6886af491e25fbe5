/** Reads what the checks need from a page, live or replayed. */

export { gatherAnchors } from '../gather/anchors';
export { gatherDocument } from '../gather/document-facts';
export { fontsSettled, gatherFonts } from '../gather/fonts';
export { gatherForms } from '../gather/forms';
export { gatherIds } from '../gather/ids';
export { gatherImages } from '../gather/images';
export { Inspection } from '../gather/inspection';
export { gatherOverflow } from '../gather/overflow';
export { gatherWebTools } from '../gather/web-tools';
