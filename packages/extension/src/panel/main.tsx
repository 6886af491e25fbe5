import { render } from 'preact';
import { guardClicks } from './guard-clicks';
import { Panel } from './panel';

guardClicks();
render(<Panel />, document.body);
