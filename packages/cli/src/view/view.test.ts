import open from 'open';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { viewCommand } from '../commands/view';

const ADDRESS = 'http://127.0.0.1:1/token/';
const { isTTY } = process.stdout;

vi.mock('open', () => ({ default: vi.fn(async () => ({ on: () => {} })) }));
vi.mock('./serve-viewer', () => ({ serveViewer: async () => ADDRESS }));

beforeEach(() => {
  vi.stubEnv('DISPLAY', ':0');
  vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  open.mockClear();
});

afterEach(() => {
  process.stdout.isTTY = isTTY;
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test.each([
  { name: 'from a terminal, the browser is opened', args: [], terminal: true, opened: [[ADDRESS]] },
  { name: '--no-open only prints', args: ['--no-open'], terminal: true, opened: [] },
  { name: '--json only prints', args: ['--json'], terminal: true, opened: [] },
  { name: 'into a pipe, it only prints', args: [], terminal: false, opened: [] },
])('$name', async ({ args, terminal, opened }) => {
  process.stdout.isTTY = terminal;
  await viewCommand.parseAsync(args, { from: 'user' });

  expect(process.stdout.write).toHaveBeenCalledWith(expect.stringContaining(ADDRESS));
  expect(open.mock.calls).toEqual(opened);
});
