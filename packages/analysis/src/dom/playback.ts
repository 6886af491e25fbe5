import type { ChunkInfo } from '@peek/store/read-chunks';
import type { Recording } from '@peek/store/recording';
import type { eventWithTime } from '@rrweb/types';
import { LoadDom } from './load-dom';

/** One load's tree at any moment. Going forward applies only the events in between. */
export class Playback {
  private dom: LoadDom;
  private ts = 0;
  private snapshot: number | undefined;
  /** Events applied since the snapshot. Chunk numbers would not do: a host merges open chunks. */
  private applied = 0;
  private decoded: { chunk: ChunkInfo; events: eventWithTime[] } | undefined;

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
          for (const event of this.events(chunk).slice(this.applied - start)) {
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

  private events(chunk: ChunkInfo): eventWithTime[] {
    if (this.decoded?.chunk.n !== chunk.n || this.decoded.chunk.count !== chunk.count)
      this.decoded = { chunk, events: this.recording.events(chunk) };
    return this.decoded.events;
  }
}
