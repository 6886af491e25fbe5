import type { Recording } from '@peek/store/recording';
import { LoadDom } from './load-dom';
import { sharedEvents } from './shared-events';

/** One load's tree at any moment. Going forward applies only the events in between. */
export class Playback {
  private dom: LoadDom;
  private ts = 0;
  private snapshot: number | undefined;
  /** Events applied since the snapshot. Chunk numbers would not do: a host merges open chunks. */
  private applied = 0;

  constructor(
    private readonly recording: Recording,
    private readonly load: number,
  ) {
    this.dom = new LoadDom(load);
  }

  seek(ts: number): LoadDom {
    this.recording.consistently(() => {
      const chunks = this.recording.chunksAt(this.load, ts);
      if (ts < this.ts || chunks[0]?.n !== this.snapshot) {
        this.dom = new LoadDom(this.load);
        this.snapshot = chunks[0]?.n;
        this.applied = 0;
      }
      this.ts = ts;
      let start = 0;
      for (const chunk of chunks) {
        if (this.applied < start + chunk.count) {
          for (const event of sharedEvents(this.recording, chunk).slice(this.applied - start)) {
            if (event.timestamp > ts && !chunk.snapshot) return;
            this.dom.apply(event);
            this.applied++;
          }
          this.applied = start + chunk.count;
        }
        start += chunk.count;
      }
    });
    return this.dom;
  }
}
