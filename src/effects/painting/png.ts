import type { Pixels } from '../../graphics/texture.ts';

/** Makes a PNG file of what `captureScreen` or `readPixels` returned. It needs a page or a worker. */
export function encodePng({ width, height, data }: Pixels): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height);
  const image = new ImageData(new Uint8ClampedArray(data), width, height);
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas.convertToBlob({ type: 'image/png' });
}
