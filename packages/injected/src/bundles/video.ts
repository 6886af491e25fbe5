import { ArrayBufferTarget, Muxer } from 'webm-muxer';

/** Turns timed JPEG stills into a WebM file. */

const KEY_FRAME_EVERY_MS = 5_000;

/** The film takes its shape from the still `sample`; stills of another shape are fitted in. */
export async function startWebm(sample: string, maxSide: number) {
  const shape = await decode(sample);
  const scale = Math.min(1, maxSide / Math.max(shape.width, shape.height));
  const size = { width: Math.round(shape.width * scale), height: Math.round(shape.height * scale) };
  const canvas = new OffscreenCanvas(size.width, size.height);
  const painter = canvas.getContext('2d', { alpha: false });
  const muxer = new Muxer({ target: new ArrayBufferTarget(), video: { codec: 'V_VP8', ...size } });
  // An encoder that has failed is closed, so the next `flush` reports it.
  const encoder = new VideoEncoder({
    output: (chunk, meta) => muxer.addVideoChunk(chunk, meta),
    error: () => {},
  });
  encoder.configure({ codec: 'vp8', ...size, bitrate: 2_000_000 });
  let start: number | undefined;
  let keyedAt = -Infinity;

  return {
    async add(stills: { ts: number; jpeg: string }[]): Promise<void> {
      for (const { ts, jpeg } of stills) {
        start ??= ts;
        const image = await decode(jpeg);
        const fit = Math.min(size.width / image.width, size.height / image.height);
        painter?.fillRect(0, 0, size.width, size.height);
        painter?.drawImage(image, 0, 0, image.width * fit, image.height * fit);
        image.close();
        const frame = new VideoFrame(canvas, { timestamp: (ts - start) * 1000 });
        const keyFrame = ts - keyedAt >= KEY_FRAME_EVERY_MS;
        if (keyFrame) keyedAt = ts;
        encoder.encode(frame, { keyFrame });
        frame.close();
      }
      await encoder.flush();
    },
    finish(): Promise<string> {
      muxer.finalize();
      return new Promise((resolve) => {
        const reader = new FileReader();
        reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ''));
        reader.readAsDataURL(new Blob([muxer.target.buffer]));
      });
    },
  };
}

async function decode(jpeg: string): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetch(`data:image/jpeg;base64,${jpeg}`)).blob());
}
