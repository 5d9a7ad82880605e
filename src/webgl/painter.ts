import type { DrawItem, DrawList, ScopeKind } from '../graphics/draw-list.ts';
import type { TextureFilter } from '../graphics/texture.ts';
import {
  copyMatrix,
  identityMatrix,
  type Matrix,
  multiplyMatrices,
  type ReadonlyMatrix,
} from '../math/matrix.ts';
import { Rect, type RectLike } from '../math/rect.ts';
import { holdFault } from '../support/faults.ts';
import { Drawer } from './drawer.ts';
import type { Surfaces } from './passes/surface.ts';
import { Plan, type Step } from './plan.ts';
import { plugins } from './plugins.ts';
import type { Feed } from './shaders.ts';

const scratch = identityMatrix();

/** Paints draw lists with one GL context. After a lost context, make a new painter. */
export class Painter {
  readonly gl: WebGL2RenderingContext;
  readonly drawer: Drawer;
  /** Of the last frame. */
  readonly plan: Plan;
  /** Of the list being painted. */
  #steps: readonly Step[] = [];
  /** In pixels of the canvas. */
  viewport: RectLike = Rect.ZERO;
  /** Made by the first pass that clips, or that draws elsewhere than on the canvas. */
  surfaces: Surfaces | null = null;
  /** Whether a game has had the context. Until then, GL's state is kept from frame to frame. */
  isShared = false;
  readonly #outerProjections: Matrix[] = [];
  #nesting = 0;

  constructor(gl: WebGL2RenderingContext, defaultFilter: TextureFilter) {
    this.gl = gl;
    this.drawer = new Drawer(gl, defaultFilter);
    this.plan = new Plan(this.drawer);
  }

  /**
   * Paints a frame on the canvas.
   * @returns How many draw calls were made since the last one.
   */
  paint(list: DrawList, viewport: RectLike): number {
    const { drawer } = this;
    if (list.quads) drawer.table.sync(list.quads);
    if (this.isShared || drawer.table.scatter.hasDrawn || viewport !== this.viewport) {
      drawer.table.scatter.hasDrawn = false;
      this.viewport = viewport;
      this.restoreState();
    }
    this.clear(list.clearColor);
    this.paintList(list, this.plan, list.projection);
    drawer.endFrame();
    const { calls } = drawer;
    drawer.calls = 0;
    return calls;
  }

  /** Paints on whatever is bound. */
  paintList(list: DrawList, plan: Plan, projection: ReadonlyMatrix): void {
    const { drawer } = this;
    plan.make(list);
    drawer.uploadStream();
    drawer.list = list;
    this.#steps = plan.steps;
    this.runUnder(projection, 0, plan.length);
    this.surfaces?.applyClips();
    drawer.list = null;
  }

  run(from: number, to: number): void {
    const steps = this.#steps;
    for (let i = from; i < to; i = steps[i].end) {
      const step = steps[i];
      try {
        if (step.kind === 'item') this.#runItem(step, step.item!);
        else this.draw(step.kind, step);
      } catch (error) {
        holdFault(error);
      }
    }
  }

  draw(feed: Feed, step: Step): void {
    this.surfaces?.applyClips();
    this.drawer.draw(feed, step, this.surfaces?.viewport ?? this.viewport);
  }

  runUnder(projection: ReadonlyMatrix, from: number, to: number): void {
    const { drawer } = this;
    const outer = (this.#outerProjections[this.#nesting++] ??= identityMatrix());
    copyMatrix(outer, drawer.projection);
    drawer.setProjection(projection);
    this.run(from, to);
    drawer.setProjection(outer);
    this.#nesting--;
  }

  /** Call after other code has used the context. */
  restoreState(): void {
    const { gl } = this;
    const { x, y, width, height } = this.viewport;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(x, y, width, height);
    this.drawer.forgetState();
    this.surfaces?.bind();
  }

  /** @param color Packed and premultiplied. */
  clear(color: number): void {
    const { gl } = this;
    gl.clearColor(
      channelOf(color, 0),
      channelOf(color, 8),
      channelOf(color, 16),
      channelOf(color, 24),
    );
    gl.clear(gl.COLOR_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
  }

  destroy(): void {
    this.drawer.destroy();
    this.surfaces?.destroy();
  }

  #runItem(step: Step, item: DrawItem): void {
    if (item.kind === 'raw') return this.#runRaw(item);
    if (item.kind !== 'camera') return plugins[item.kind as ScopeKind]!(this, step, item);
    const viewed = multiplyMatrices(scratch, this.drawer.projection, item.matrix);
    this.runUnder(viewed, step.content, step.end);
  }

  #runRaw({ raw, matrix }: DrawItem): void {
    const { gl } = this;
    this.isShared = true;
    this.surfaces?.applyClips();
    gl.bindVertexArray(null);
    gl.activeTexture(gl.TEXTURE0);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    try {
      raw!(gl, this.drawer.project(matrix));
    } finally {
      const features = [
        gl.DEPTH_TEST,
        gl.CULL_FACE,
        gl.SCISSOR_TEST,
        gl.STENCIL_TEST,
        gl.RASTERIZER_DISCARD,
      ];
      for (const feature of features) gl.disable(feature);
      gl.blendEquation(gl.FUNC_ADD);
      gl.colorMask(true, true, true, true);
      gl.stencilMask(255);
      gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
      gl.pixelStorei(gl.UNPACK_ALIGNMENT, 4);
      for (const name of [
        gl.UNPACK_FLIP_Y_WEBGL,
        gl.UNPACK_ROW_LENGTH,
        gl.UNPACK_SKIP_ROWS,
        gl.UNPACK_SKIP_PIXELS,
      ])
        gl.pixelStorei(name, 0);
      this.drawer.table.bind();
      this.restoreState();
    }
  }
}

function channelOf(color: number, shift: number): number {
  return ((color >> shift) & 255) / 255;
}
