/** What the headless side asks of any page, live or replayed. */

export function viewportSize(): { width: number; height: number } {
  return { width: innerWidth, height: innerHeight };
}
