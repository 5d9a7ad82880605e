import type { QuadRun } from '../geometry/quad-run.ts';
import { RUN_UV } from '../graphics/geometry-data.ts';
import type { Shader } from '../graphics/shader.ts';
import type { RectLike } from '../math/rect.ts';
import type { Geometry } from '../scene/geometry.ts';
import type { GlyphImage } from './glyph-image.ts';

/** Writes quads of any textures, in layers. Within a layer the order is free, so each texture is one run. */
export class QuadWriter {
  // What the next quads are like.
  /** Points for each texel of an image. */
  texel = 0.5;
  /** How far the top leans to the right, for each point of height. */
  slant = 0;

  #geometry: Geometry | null = null;
  /** The runs that the layer may add to, and the shader of each. Only the first `#count` are in use. */
  readonly #runs: (QuadRun | null)[] = [];
  readonly #shaders: (Shader | null)[] = [];
  #count = 0;
  /** The one that was last added to. */
  #run: QuadRun | null = null;
  #shader: Shader | null = null;
  #clip: RectLike | null = null;

  /** @param clip Quads are cut to this. */
  begin(geometry: Geometry, clip: RectLike | null): void {
    this.#geometry = geometry;
    this.#clip = clip;
  }

  /** What is added from now on is drawn over what was added before. */
  beginLayer(): void {
    if (this.#count < 2) return;
    this.#shaders[0] = this.#shader = this.#shaders[this.#count - 1];
    this.#run = this.#runs[this.#count - 1];
    this.#runs.fill(null)[0] = this.#run;
    this.#count = 1;
  }

  end(): void {
    while (this.#count > 0) this.#runs[--this.#count] = null;
    this.#geometry = this.#run = null;
  }

  /** @param x The pen, on the baseline. */
  add(image: GlyphImage, x: number, y: number, color: number): void {
    let run = this.#run;
    if (run?.texture !== image.texture || this.#shader !== image.shader) run = this.#runFor(image);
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

  #runFor({ texture, shader }: GlyphImage): QuadRun {
    const runs = this.#runs;
    let i = 0;
    while (i < this.#count && (runs[i]!.texture !== texture || this.#shaders[i] !== shader)) i++;
    if (i === this.#count)
      runs[this.#count++] = this.#geometry!.quads(texture, undefined, shader ?? undefined);
    this.#shaders[i] = this.#shader = shader;
    return (this.#run = runs[i]!);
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
