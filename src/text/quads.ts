import { QuadRun, RUN_UV } from '../graphics/quad-run.ts';
import type { Shader } from '../graphics/shader.ts';
import type { RectLike } from '../math/rect.ts';
import type { GlyphImage } from './font.ts';

class ShadedRun extends QuadRun {
  shader: Shader | null = null;
}

/** Quads of any textures, in layers. Within a layer the order is free, so each texture is one run. */
export class Quads {
  /** Only the first `count` are in use. */
  readonly runs: ShadedRun[] = [];
  count = 0;
  /** Quads are cut to this. */
  clip: RectLike | null = null;
  #layerStart = 0;

  clear(): void {
    this.count = this.#layerStart = 0;
  }

  /** What is added from now on is drawn over what was added before. */
  beginLayer(): void {
    this.#layerStart = Math.max(0, this.count - 1);
  }

  /**
   * @param x The pen, on the baseline.
   * @param texel Points for each texel of the image.
   * @param slant How far the top leans to the right, for each point of height.
   */
  add(image: GlyphImage, x: number, y: number, texel: number, color: number, slant: number): void {
    const run = this.#runOf(image);
    const at = run.add(
      x + (image.left + slant * image.bottom) * texel,
      y + image.bottom * texel,
      image.width * texel,
      image.height * texel,
      image.uv,
      color,
    );
    if (this.clip && !crop(run.floats, at, this.clip)) run.count--;
    else if (slant !== 0) run.floats[at + 2] = slant * run.floats[at + 3];
  }

  #runOf({ texture, shader }: GlyphImage): QuadRun {
    for (let i = this.count - 1; i >= this.#layerStart; i--) {
      const run = this.runs[i];
      if (run.texture === texture && run.shader === shader) return run;
    }
    const run = (this.runs[this.count++] ??= new ShadedRun());
    run.shader = shader;
    run.texture = texture;
    run.clear();
    return run;
  }
}

/** Cuts an upright quad, and its part of the texture, to a rectangle. @returns Whether any is left. */
function crop(quad: Float32Array, at: number, clip: RectLike): boolean {
  const [width, height, x, y] = [quad[at], quad[at + 3], quad[at + 4], quad[at + 5]];
  const left = Math.max(x, clip.x);
  const right = Math.min(x + width, clip.x + clip.width);
  const bottom = Math.max(y, clip.y);
  const top = Math.min(y + height, clip.y + clip.height);
  if (left >= right || bottom >= top) return false;
  const uv = at + RUN_UV;
  quad[uv] += (quad[uv + 2] * (left - x)) / width;
  quad[uv + 1] += (quad[uv + 3] * (y + height - top)) / height;
  quad[uv + 2] *= (right - left) / width;
  quad[uv + 3] *= (top - bottom) / height;
  quad[at] = right - left;
  quad[at + 3] = top - bottom;
  quad[at + 4] = left;
  quad[at + 5] = bottom;
  return true;
}
