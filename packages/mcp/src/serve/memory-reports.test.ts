import { expect, onTestFinished, test, vi } from 'vitest';
import { MemoryReports } from './memory-reports';

test('a report goes once it has not been used for the idle time', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const reports = new MemoryReports(10);
  for (const id of ['read', 'unread']) reports.save({ id });
  vi.advanceTimersByTime(6_000);
  reports.read('read');
  vi.advanceTimersByTime(6_000);
  expect([reports.read('read'), reports.read('unread')]).toEqual([{ id: 'read' }, undefined]);
});

test('the least recently used makes room', () => {
  const reports = new MemoryReports(60);
  for (let n = 0; n < 50; n++) reports.save({ id: `r${n}` });
  reports.read('r0');
  reports.save({ id: 'r50' });
  expect(['r0', 'r1', 'r2'].map((id) => reports.read(id)?.id)).toEqual(['r0', undefined, 'r2']);
});
