import type { ImageLayerData } from '../formats/tiled/model.ts';
import { QuadRun } from '../geometry/quad-run.ts';
import { repeating } from '../graphics/repeating.ts';
import type { Texture2D } from '../graphics/texture.ts';
import type { Mat4 } from '../math/mat4.ts';
import { Rect } from '../math/rect.ts';
import { rowOf } from '../scene/node.ts';
import type { Renderer } from '../scene/renderer.ts';
import { swapHeld } from '../scene/row.ts';
import type { MapContext } from './context.ts';
import { TMXMapLayer } from './map-layer.ts';
import { Sight } from '../scene/sight.ts';

const sight = /* @__PURE__ */ new Sight();

/** A picture that hangs from the map's top left, and may repeat without end along either axis. */
export class TMXImageLayer extends TMXMapLayer {
  readonly #data: ImageLayerData;
  readonly #context: MapContext;
  readonly #texture: Texture2D | null;
  readonly #covered = new Sight();
  #run: QuadRun | null = null;

  /** @internal */
  constructor(data: ImageLayerData, context: MapContext) {
    super(data, context);
    this.#data = data;
    this.#context = context;
    this.#texture = context.asset.images.get(data) ?? null;
    swapHeld(rowOf(this), null, this.#texture);
  }

  /** Null if the layer has no picture. */
  getTexture(): Texture2D | null {
    return this.#texture;
  }

  override draw(renderer: Renderer, transform: Mat4): void {
    if (!this.#texture) return;
    const { width, height } = this.#context.grid.size;
    if (!sight.lookThrough(transform.m, renderer.view))
      sight.set(width / 2, height / 2, width, height);
    if (!this.#run || !this.#covered.contains(sight)) this.#run = this.#cover(this.#texture);
    this.#run.texture = repeating(this.#texture, this.#data.repeatsX, this.#data.repeatsY);
    renderer.drawQuads(this.#run, transform);
  }

  /** One quad, of as many whole pictures as cover twice what is in sight. */
  #cover(texture: Texture2D): QuadRun {
    const { width, height } = texture;
    const { repeatsX, repeatsY } = this.#data;
    const { centerX, centerY, halfWidth, halfHeight } = sight;
    const bottom = this.#context.grid.size.height - height;
    this.#covered.set(centerX, centerY, 2 * halfWidth, 2 * halfHeight);
    const column = repeatsX ? Math.floor((centerX - 2 * halfWidth) / width) : 0;
    const row = repeatsY ? Math.floor((centerY - 2 * halfHeight - bottom) / height) : 0;
    const columns = repeatsX ? Math.ceil((4 * halfWidth) / width) + 1 : 1;
    const rows = repeatsY ? Math.ceil((4 * halfHeight) / height) + 1 : 1;
    const run = new QuadRun(texture);
    const uv = new Rect(0, 0, columns, rows);
    run.add(column * width, bottom + row * height, columns * width, rows * height, uv);
    return run;
  }
}
