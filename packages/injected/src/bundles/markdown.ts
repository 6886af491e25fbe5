export { readMarkdown } from '../reading/markdown';
