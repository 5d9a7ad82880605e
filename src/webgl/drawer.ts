import type { DrawList } from '../graphics/draw-list.ts';
import { BlendFactor, type BlendFunc } from '../graphics/material.ts';
import { GROUP_SIZE } from '../graphics/quad-layout.ts';
import { type Texture2D, type TextureFilter, WHITE_TEXTURE } from '../graphics/texture.ts';
import {
  copyMatrix,
  identityMatrix,
  multiplyMatrices,
  type ReadonlyMatrix,
} from '../math/matrix.ts';
import type { SizeLike } from '../math/size.ts';
import type { Batch } from './batch.ts';
import { Copies } from './copies.ts';
import type { GeometryFeed } from './geometry-feed.ts';
import type { Step } from './plan.ts';
import { plugins } from './plugins.ts';
import type { Program } from './program.ts';
import { Programs } from './programs.ts';
import { QuadIndices } from './quad-indices.ts';
import type { Feed } from './shaders.ts';
import { pictureUnitsOf } from './units.ts';
import { Stream } from './stream.ts';
import { TableCopy } from './table-copy.ts';
import { TextureCopy } from './texture-copy.ts';

/** For feeds whose vertices are in world space already. */
const NO_MODEL = identityMatrix();

/** Makes draw calls, and remembers the GL state between them so as to set only what differs. */
export class Drawer {
  readonly stream: Stream;
  readonly table: TableCopy;
  readonly textures: Copies<Texture2D, TextureCopy>;
  readonly programs: Programs;
  readonly projection = identityMatrix();
  /** What each picture unit holds. Undefined where that is not known. */
  readonly bound: (TextureCopy | null | undefined)[];
  /** The list being painted. */
  list: DrawList | null = null;
  /** Below 1, pixels with no more alpha than this are dropped. */
  alphaThreshold = 1;
  calls = 0;

  readonly #gl: WebGL2RenderingContext;
  readonly #quadIndices: QuadIndices;
  #geometry: GeometryFeed | undefined;
  readonly #product = identityMatrix();
  readonly #uniform = new Float32Array(16);
  /** Changes with the projection and with each frame, so that programs know to take theirs anew. */
  #stamp = 0;
  #feed: Feed | null = null;
  #program: Program | null = null;
  #blend: BlendFunc | null = null;

  constructor(gl: WebGL2RenderingContext, defaultFilter: TextureFilter) {
    this.#gl = gl;
    this.bound = Array.from({ length: pictureUnitsOf(gl) });
    this.stream = new Stream(gl);
    this.table = new TableCopy(gl);
    this.textures = new Copies(
      (texture) => new TextureCopy(gl, texture, defaultFilter),
      // Or a unit would keep the freed picture from the collector.
      () => this.bound.fill(undefined),
    );
    this.programs = new Programs(gl);
    this.#quadIndices = new QuadIndices(gl);
  }

  /** Undefined until the game has made a mesh or a run. */
  get geometry(): GeometryFeed | undefined {
    return (this.#geometry ??= plugins.feedGeometry?.(this.#gl, this));
  }

  /** Call after other code has used the context. */
  forgetState(): void {
    this.#feed = this.#program = this.#blend = null;
    this.bound.fill(undefined);
    this.#gl.enable(this.#gl.BLEND);
  }

  setProjection(projection: ReadonlyMatrix): void {
    copyMatrix(this.projection, projection);
    this.#stamp++;
  }

  /** From a node's space to clip space. The array is reused. */
  project(local: ReadonlyMatrix): Float32Array {
    this.#uniform.set(multiplyMatrices(this.#product, this.projection, local));
    return this.#uniform;
  }

  /** @param viewport Of whatever is being drawn on, in pixels. */
  draw(feed: Feed, step: Step, viewport: SizeLike): void {
    const gl = this.#gl;
    const { batch, item } = step;
    const { first, count } = feed === 'table' ? step : batch!;
    const { shader } = batch!.material;
    const program = this.#prepare(
      feed,
      batch!,
      item?.run?.recipe?.place ?? this.geometry?.places[feed],
    );
    this.#bindTextures(program, batch!, viewport);
    if (shader) plugins.shading!.loadUniforms(shader, this, program, item?.matrix ?? NO_MODEL);
    if (item) this.#geometry!.load(program, step, this.project(item.matrix));
    else if (program.stamp !== this.#stamp) {
      program.stamp = this.#stamp;
      this.#uniform.set(this.projection);
      gl.uniformMatrix4fv(program.uniform('uMatrix'), false, this.#uniform);
      if (feed === 'table') this.#loadTable(program);
    }
    const isPulled = feed === 'table' || feed === 'run';
    const indicesEach = isPulled ? 6 : 1;
    if (isPulled) this.#quadIndices.reserve(first + count);
    gl.drawElements(gl.TRIANGLES, count * indicesEach, gl.UNSIGNED_INT, first * indicesEach * 4);
    this.calls++;
  }

  /** Uploads what a plan has written. The plan may have bound buffers of its own. */
  uploadStream(): void {
    if (this.stream.indices.length > 0) this.stream.upload();
    this.#feed = null;
  }

  bind(texture: Texture2D, unit: number): void {
    let copy = this.textures.get(texture);
    if (copy.target?.isOpen) copy = copy.target.refuseReading();
    if (copy !== this.bound[unit] || !copy.isCurrent) (this.bound[unit] = copy).bind(unit);
  }

  endFrame(): void {
    this.textures.endFrame();
    this.#geometry?.endFrame();
  }

  destroy(): void {
    const parts = [
      this.stream,
      this.table,
      this.textures,
      this.programs,
      this.#quadIndices,
      this.#geometry,
    ];
    for (const part of parts) part?.destroy();
  }

  #prepare(feed: Feed, { material, textureCount }: Batch, place?: string): Program {
    const gl = this.#gl;
    const testsAlpha = this.alphaThreshold < 1;
    const program = material.shader
      ? plugins.shading!.programFor(
          material.shader,
          this.programs,
          feed,
          textureCount,
          testsAlpha,
          place,
        )
      : this.programs.get(feed, textureCount, testsAlpha, place);
    if (program !== this.#program) gl.useProgram((this.#program = program).handle);
    if (testsAlpha) gl.uniform1f(program.uniform('uAlphaThreshold'), this.alphaThreshold);
    if (feed !== this.#feed) {
      this.#feed = feed;
      if (feed !== 'mesh') (feed === 'stream' ? this.stream : this.#quadIndices).bind();
    }
    if (material.blend !== this.#blend) {
      const { src, dst } = (this.#blend = material.blend);
      // Coverage is never multiplied by itself, or a render texture would apply alpha twice.
      gl.blendFuncSeparate(src, dst, src === BlendFactor.SRC_ALPHA ? gl.ONE : src, dst);
    }
    return program;
  }

  #bindTextures(program: Program, { textures, textureCount }: Batch, viewport: SizeLike): void {
    let hardUnits = 0;
    for (let unit = 0; unit < textureCount; unit++) {
      const texture = textures[unit] ?? WHITE_TEXTURE;
      this.bind(texture, unit);
      if (this.bound[unit]!.hasHardEdges) hardUnits |= 1 << unit;
    }
    if (hardUnits === 0 && program.hardUnits === 0) return;
    const { width, height } = viewport;
    this.#gl.uniform3i(program.uniform('uPixels'), width, height, (program.hardUnits = hardUnits));
  }

  #loadTable(program: Program): void {
    const gl = this.#gl;
    const { quads, grid } = this.list!;
    gl.uniform4fv(program.uniform('uGroups'), quads!.groups, 0, quads!.groupCount * GROUP_SIZE);
    const { x, y, pixelsPerPoint, snapsAll } = grid;
    gl.uniform4f(program.uniform('uGrid'), x, y, pixelsPerPoint, +snapsAll);
  }
}
