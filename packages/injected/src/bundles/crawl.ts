export { readPageFacts } from '../page-facts';
