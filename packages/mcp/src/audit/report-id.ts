import { randomBytes } from 'node:crypto';

/** Such as `20260314-092653-5f3a9c0e7b21d4086ac1`: the time in UTC, and a part that cannot be guessed. */
export function newReportId(): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${time}-${randomBytes(10).toString('hex')}`;
}
