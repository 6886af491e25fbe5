/** Apart from the other gatherers, since it is ten times their size. */

export { runAxe } from '../gather/run-axe';
