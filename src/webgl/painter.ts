import type { DrawItem, DrawList } from '../graphics/draw-list.ts';
import { identityMatrix, type Matrix, multiplyMatrices, copyMatrix } from '../math/matrix.ts';
import type { RectLike } from '../math/rect.ts';
import { holdFault } from '../support/faults.ts';
import { Drawer } from './drawer.ts';
import { Plan, type Step } from './plan.ts';
import type { TextureCopy } from './texture-copy.ts';

/** The stencil buffer has eight bits. */
const MAX_CLIPS = 255;

/** Paints draw lists with one GL context. After a lost context, make a new painter. */
export class Painter {
  readonly #gl: WebGL2RenderingContext;
  readonly #drawer: Drawer;
  readonly #plan: Plan;
  readonly #projections: Matrix[] = [];
  #nesting = 0;
  #target: TextureCopy | null = null;
  #viewport: RectLike = { x: 0, y: 0, width: 0, height: 0 };
  /** How many clips are open in the present target. Pixels inside them all have this stencil value. */
  #clips = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#drawer = new Drawer(gl);
    this.#plan = new Plan(this.#drawer.stream, this.#drawer.table);
  }

  /**
   * @param viewport In pixels of the canvas.
   * @returns How many draw calls it took.
   */
  paint(list: DrawList, viewport: RectLike): number {
    const drawer = this.#drawer;
    drawer.calls = 0;
    drawer.quads = list.quads;
    if (list.quads) drawer.table.sync(list.quads);
    this.#plan.make(list);
    drawer.stream.upload();
    this.#viewport = viewport;
    this.#restoreState();
    this.#clear(list.clearColor);
    this.#runUnder(list.projection, 0, this.#plan.length);
    drawer.endFrame();
    return drawer.calls;
  }

  destroy(): void {
    this.#drawer.destroy();
  }

  #run(from: number, to: number): void {
    const { steps } = this.#plan;
    for (let i = from; i < to; i = steps[i].end) {
      const step = steps[i];
      try {
        if (step.kind === 'item') this.#runItem(step.item!, step, i);
        else if (step.kind === 'cover') this.#drawer.cover(step);
        else this.#drawer.draw(step.kind, step);
      } catch (error) {
        holdFault(error);
      }
    }
  }

  #runUnder(projection: Matrix, from: number, to: number): void {
    const own = (this.#projections[this.#nesting++] ??= identityMatrix());
    this.#drawer.setProjection(copyMatrix(own, projection));
    this.#run(from, to);
    if (--this.#nesting > 0) this.#drawer.setProjection(this.#projections[this.#nesting - 1]);
  }

  #runItem(item: DrawItem, step: Step, index: number): void {
    if (item.kind === 'raw') return this.#runRaw(item);
    if (item.kind === 'clip') return this.#runClip(item, step, index + 1);
    if (item.kind === 'target') return this.#runTarget(item, step);
    const viewed = multiplyMatrices(scratch, this.#projections[this.#nesting - 1], item.matrix);
    this.#runUnder(viewed, step.content, step.end);
  }

  #runRaw({ raw, matrix }: DrawItem): void {
    const gl = this.#gl;
    gl.bindVertexArray(null);
    gl.activeTexture(gl.TEXTURE0);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    try {
      raw!(gl, this.#drawer.project(matrix));
    } finally {
      for (const feature of [gl.DEPTH_TEST, gl.CULL_FACE, gl.SCISSOR_TEST]) gl.disable(feature);
      gl.blendEquation(gl.FUNC_ADD);
      gl.colorMask(true, true, true, true);
      gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
      this.#restoreState();
    }
  }

  /** A clip raises the stencil value where its content may show, and lowers it again afterwards. */
  #runClip(item: DrawItem, step: Step, stencil: number): void {
    const gl = this.#gl;
    const outer = this.#clips;
    if (outer === MAX_CLIPS) throw new RangeError(`Clips nest at most ${MAX_CLIPS} deep.`);
    const { INCR, DECR } = gl;
    // An inverted clip has a cover, which is raised first and then has the shape cut out of it.
    const cover = item.inverted ? stencil + 1 : stencil;
    this.#paintStencil(stencil, cover, outer, INCR, 1);
    if (item.inverted)
      this.#paintStencil(cover, step.content, outer + 1, DECR, item.alphaThreshold);
    else this.#paintStencil(cover, step.content, outer, INCR, item.alphaThreshold);
    this.#clips++;
    this.#applyClips();
    this.#run(step.content, step.end);
    this.#paintStencil(stencil, item.inverted ? cover : step.content, outer + 1, DECR, 1);
    this.#clips--;
    this.#applyClips();
  }

  #paintStencil(
    from: number,
    to: number,
    where: number,
    operation: number,
    threshold: number,
  ): void {
    const gl = this.#gl;
    gl.enable(gl.STENCIL_TEST);
    gl.stencilFunc(gl.EQUAL, where, 0xff);
    gl.stencilOp(gl.KEEP, gl.KEEP, operation);
    gl.colorMask(false, false, false, false);
    this.#drawer.alphaThreshold = threshold;
    this.#run(from, to);
    this.#drawer.alphaThreshold = 1;
    gl.colorMask(true, true, true, true);
  }

  #applyClips(): void {
    const gl = this.#gl;
    if (this.#clips === 0) return gl.disable(gl.STENCIL_TEST);
    gl.enable(gl.STENCIL_TEST);
    gl.stencilFunc(gl.EQUAL, this.#clips, 0xff);
    gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP);
  }

  #runTarget({ texture, matrix, clears, color }: DrawItem, step: Step): void {
    const [target, viewport, clips] = [this.#target, this.#viewport, this.#clips];
    const copy = this.#drawer.textures.get(texture!);
    copy.bind(0);
    this.#drawer.unbindTextures();
    this.#target = copy;
    this.#viewport = { x: 0, y: 0, width: texture!.width, height: texture!.height };
    this.#clips = 0;
    this.#restoreState();
    if (clears) this.#clear(color);
    // Row 0 of a texture is its top, so draw upside down.
    copyMatrix(scratch, matrix);
    for (let i = 1; i < 16; i += 4) scratch[i] *= -1;
    this.#runUnder(scratch, step.content, step.end);
    [this.#target, this.#viewport, this.#clips] = [target, viewport, clips];
    this.#restoreState();
  }

  #restoreState(): void {
    const gl = this.#gl;
    const { x, y, width, height } = this.#viewport;
    if (this.#target) this.#target.bindAsTarget();
    else gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(x, y, width, height);
    this.#drawer.forgetState();
    this.#applyClips();
  }

  #clear(color: number): void {
    const gl = this.#gl;
    gl.clearColor(
      (color & 255) / 255,
      ((color >> 8) & 255) / 255,
      ((color >> 16) & 255) / 255,
      (color >>> 24) / 255,
    );
    gl.clear(gl.COLOR_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
  }
}

const scratch = identityMatrix();
