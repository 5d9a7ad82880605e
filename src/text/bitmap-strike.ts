/** How a bitmap font stands in for the styles that it lacks: by copies of its glyphs. */
import * as internal from '../graphics/internal.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { Rect } from '../math/rect.ts';
import type { Point } from '../math/vec2.ts';
import { createContext2D } from '../platform/adapter.ts';
import { boxAround, paintImage } from './glyph-painter.ts';
import type { Mark, WordPainter } from './font.ts';
import type { GlyphImage } from './glyph-image.ts';
import type { Context } from './measure.ts';

/** Ems between the two copies of a bold glyph. */
export const EMBOLDENING = 1 / 24;
/** Where the copies go, for an outline of 1. */
export const RING: readonly Point[] = /* @__PURE__ */ Array.from({ length: 12 }, (_, i) => ({
  x: Math.cos((i * Math.PI) / 6),
  y: Math.sin((i * Math.PI) / 6),
}));

/** Flattens the copies of a word into one picture. */
export class BitmapStrike implements WordPainter {
  readonly key: string;
  readonly #scale: number;
  readonly #outline: number;
  readonly #bold: number;

  /** All in pixels: for each texel of the font, of outline, and between the copies for bold. */
  constructor(scale: number, outline: number, bold: number) {
    this.key = [scale, outline, bold].map((pixels) => pixels.toFixed(3)).join();
    this.#scale = scale;
    this.#outline = outline;
    this.#bold = bold;
  }

  paint(marks: readonly Mark[]): GlyphImage {
    const scale = this.#scale;
    const shifts = this.#bold > 0 ? [0, this.#bold] : [0];
    const copies = marks.flatMap(({ glyph, x }) => {
      const image = glyph.image!;
      const [left, bottom] = [x + image.left * scale, image.bottom * scale];
      return shifts.map((shift) => ({
        image,
        box: new Rect(left + shift, bottom, image.width * scale, image.height * scale),
      }));
    });
    const outline = this.#outline;
    const boxes = copies.map(({ box }) => box);
    return paintImage(boxAround(boxes, outline), null, (context) => {
      const stamp = (x: number, y: number): void => {
        for (const { image, box } of copies) drawGlyph(context, image, box, x, y);
      };
      if (outline > 0) {
        for (const { x, y } of RING) stamp(x * outline, y * outline);
        context.globalCompositeOperation = 'destination-out';
      }
      stamp(0, 0);
    });
  }
}

function drawGlyph(context: Context, image: GlyphImage, box: Rect, x: number, y: number): void {
  const { texture, uv } = image;
  const source = drawable(texture);
  if (!source) return;
  context.imageSmoothingEnabled = texture.getTexParameters().magFilter === 'linear';
  context.drawImage(
    source,
    Math.round(uv.x * texture.getPixelsWide()),
    Math.round(uv.y * texture.getPixelsHigh()),
    image.width * texture.resolution,
    image.height * texture.resolution,
    x + box.x,
    -y - box.getMaxY(),
    box.width,
    box.height,
  );
}

const canvases = new WeakMap<Texture2D, OffscreenCanvas>();

/** Null for a texture that has only a size. */
function drawable(texture: Texture2D): CanvasImageSource | null {
  const { source } = texture;
  if (!('data' in source))
    return Object.getPrototypeOf(source) === Object.prototype ? null : (source as ImageBitmap);
  const { width, height } = source;
  const known = canvases.get(texture);
  if (known) return known;
  const context = createContext2D(width, height)!;
  const image = context.createImageData(width, height);
  const bytes = image.data;
  bytes.set(source.data);
  if (texture[internal.sourceIsPremultiplied])
    for (let i = 0; i < bytes.length; i++) if (i % 4 < 3) bytes[i] *= 255 / (bytes[i | 3] || 255);
  context.putImageData(image, 0, 0);
  canvases.set(texture, context.canvas);
  return context.canvas;
}
