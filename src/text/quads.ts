import { QuadRun, RUN_UV } from '../graphics/quad-run.ts';
import type { Shader } from '../graphics/shader.ts';
import type { RectLike } from '../math/rect.ts';
import type { GlyphImage } from './glyph-image.ts';
import type { Stamps } from './stamps.ts';

/** Room that a run starts with, since growing from nothing is most of what a short label costs. */
const FEW_QUADS = 4;

export class ShadedRun extends QuadRun {
  shader: Shader | null = null;
}

/** Writes quads of any textures, in layers. Within a layer the order is free, so each texture is one run. */
export class QuadWriter {
  /** How many of the runs have been written to. */
  count = 0;
  // What the next quads are like.
  /** Points for each texel of an image. */
  texel = 0.5;
  /** How far the top leans to the right, for each point of height. */
  slant = 0;
  /** Takes the glyphs in place of the runs. It neither cuts nor slants them. */
  stamps: Stamps | null = null;

  #runs: ShadedRun[] = [];
  #run: ShadedRun | null = null;
  #clip: RectLike | null = null;
  #layerStart = 0;

  /** @param clip Quads are cut to this. */
  begin(runs: ShadedRun[], stamps: Stamps | null, clip: RectLike | null): void {
    stamps?.clear();
    if (stamps && clip) stamps.isComplete = false;
    this.stamps = stamps;
    this.#runs = runs;
    this.#clip = clip;
    this.count = 0;
  }

  /** What is added from now on is drawn over what was added before. */
  beginLayer(): void {
    this.#layerStart = Math.max(0, this.count - 1);
    this.#run = null;
  }

  /** @param x The pen, on the baseline. */
  add(image: GlyphImage, x: number, y: number, color: number): void {
    if (this.stamps) return this.stamps.add(image, x, y, this.texel, color);
    let run = this.#run;
    if (run === null || run.texture !== image.texture || run.shader !== image.shader) {
      run = this.#run = this.#runOf(image);
    }
    const { texel } = this;
    const at = run.add(
      x + image.left * texel,
      y + image.bottom * texel,
      image.width * texel,
      image.height * texel,
      image.uv,
      color,
    );
    if (this.#clip !== null || this.slant !== 0) this.#reshape(run, at, y);
  }

  #reshape(run: QuadRun, at: number, baseline: number): void {
    const { floats } = run;
    if (this.#clip && !crop(floats, at, this.#clip)) run.count--;
    floats[at + 2] = this.slant * floats[at + 3];
    floats[at + 4] += this.slant * (floats[at + 5] - baseline);
  }

  #runOf({ texture, shader }: GlyphImage): ShadedRun {
    for (let i = this.count - 1; i >= this.#layerStart; i--) {
      const run = this.#runs[i];
      if (run.texture === texture && run.shader === shader) return run;
    }
    const run = (this.#runs[this.count++] ??= new ShadedRun());
    run.texture = texture;
    run.shader = shader;
    run.clear();
    run.reserve(FEW_QUADS);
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
