import * as internal from '../graphics/internal.ts';
import { type BlendFunc, DEFAULT_MATERIAL, type Material } from '../graphics/material.ts';
import { Mesh } from '../geometry/mesh.ts';
import { QuadRun } from '../geometry/quad-run.ts';
import { VERTEX_SIZE } from '../graphics/geometry-data.ts';
import type { Shader } from '../graphics/shader.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import { WHITE_TEXTURE } from '../graphics/texture.ts';
import { IDENTITY, type ReadonlyMatrix } from '../math/matrix.ts';
import type { RectLike } from '../math/rect.ts';
import type { SizeLike } from '../math/size.ts';
import { holdFault } from '../support/faults.ts';
import { materialFor } from './material.ts';
import type { Renderer } from './renderer.ts';
import type { Row } from './row.ts';

/**
 * For geometry that depends on how it is shown, as text does on the size of a pixel. A node
 * has one for each place where it is shown, so that a minimap does not spoil the screen.
 */
export interface Fit {
  /**
   * Called when the node's scale, turn or opacity in the world may have changed.
   * @returns Whether the geometry must be built again.
   */
  adapt(geometry: Geometry): boolean;
  /** Has it called in the next frame, whatever happens. */
  readonly isRestless?: boolean;
  /** Has it called in every frame, with the view of the node's own place in the order. */
  readonly followsView?: boolean;
  /** Something that many nodes draw from. What was built in another epoch of it is void. */
  readonly source?: { readonly epoch: number };
}

/** A node that builds geometry: see `GeometryNode`. */
export interface GeometrySource {
  buildDraw(geometry: Geometry): void;
  getDrawBounds(): RectLike | null;
}

/** One run or one mesh. */
export class Part {
  run: QuadRun | null = null;
  mesh: Mesh | null = null;
  material: Material = DEFAULT_MATERIAL;
  /** Lent to the node by `quads` and `triangles`, and used again by the next build. */
  ownRun: QuadRun | undefined;
  ownMesh: Mesh | undefined;
}

/**
 * What `buildDraw` fills: quads and triangles in the node's own space, back to front. They take the
 * node's displayed colour and opacity, and its blend function and shader unless others are given.
 */
export class Geometry {
  /** @internal Only the first `count` are in use. */
  readonly parts: Part[] = [];
  /** @internal */
  count = 0;
  /** Moves the node by up to half a pixel, so that its origin lies on the corner of one. */
  snapsToPixels = false;
  /** @internal */
  fit: Fit | null = null;
  /** @internal */
  isStale = true;

  // How it is shown, during a build.
  /** @internal */
  row!: Row;
  /** @internal */
  renderer!: Renderer;
  /** @internal From the node's space to the world. */
  matrix: ReadonlyMatrix = IDENTITY;

  /** Adds an empty run, to be filled before `buildDraw` returns. */
  quads(texture = WHITE_TEXTURE, blend?: BlendFunc, shader?: Shader | null): QuadRun {
    const part = this.#add(blend, shader);
    const run = (part.run = part.ownRun ??= new QuadRun());
    run.texture = texture;
    run.clear();
    return run;
  }

  /** Adds an empty mesh, to be filled before `buildDraw` returns. */
  triangles(texture = WHITE_TEXTURE, blend?: BlendFunc, shader?: Shader | null): Mesh {
    const part = this.#add(blend, shader);
    const mesh = (part.mesh = part.ownMesh ??= new Mesh());
    mesh.texture = texture;
    mesh.clear();
    return mesh;
  }

  /** Adds a run of your own. Call `invalidateDraw` whenever you change it. */
  addQuads(run: QuadRun, blend?: BlendFunc, shader?: Shader | null): void {
    this.#add(blend, shader).run = run;
  }

  /** Adds a mesh of your own, which many nodes may share. Call `invalidateDraw` whenever you change it. */
  addTriangles(mesh: Mesh, blend?: BlendFunc, shader?: Shader | null): void {
    this.#add(blend, shader).mesh = mesh;
  }

  /** Adds a picture, stretched over a rectangle; by default from the origin, at its own size. */
  addSpriteFrame(frame: SpriteFrame, rect?: RectLike): void {
    const {
      x = 0,
      y = 0,
      width,
      height,
    }: SizeLike & Partial<RectLike> = rect ?? frame.originalSize;
    const outline = frame[internal.mesh];
    if (!outline) return this.quads(frame.texture).addFrame(frame, x, y, width, height);
    const mesh = this.triangles(frame.texture);
    const { vertices: v, indices } = outline;
    for (let at = 0; at < outline.vertexCount * VERTEX_SIZE; at += VERTEX_SIZE)
      mesh.addVertex(x + v[at] * width, y + v[at + 1] * height, v[at + 3], v[at + 4]);
    for (let i = 0; i < outline.indexCount; i += 3)
      mesh.addTriangle(indices[i], indices[i + 1], indices[i + 2]);
  }

  /** @internal The node's fit for this place, adapted to it. */
  fitBy<T extends Fit, Given>(Kind: new (given: Given) => T, given: Given): T {
    if (!this.fit) (this.fit = new Kind(given)).adapt(this);
    return this.fit as T;
  }

  /**
   * @internal Has the node build it, unless it is still good.
   * @param matrix Null leaves the fit as it is.
   * @returns Whether it is new.
   */
  update(
    row: Row,
    source: GeometrySource,
    renderer: Renderer,
    matrix: ReadonlyMatrix | null,
  ): boolean {
    this.row = row;
    this.renderer = renderer;
    this.matrix = matrix ?? IDENTITY;
    try {
      if (!(matrix && this.fit?.adapt(this)) && !this.isStale) return false;
      this.clear();
      this.isStale = false;
      source.buildDraw(this);
    } catch (error) {
      this.clear();
      holdFault(error);
    }
    for (let i = 0; i < this.count; i++) this.parts[i].ownMesh?.seal();
    return true;
  }

  /** @internal For the node that last updated it. */
  submit(renderer: Renderer, matrix: ReadonlyMatrix): void {
    const outer = renderer.row;
    renderer.row = this.row;
    for (let i = 0; i < this.count; i++) {
      const { run, mesh, material } = this.parts[i];
      if (!(run ? run.count : mesh!.indexCount)) continue;
      const item = renderer.snap(renderer.submit(run ? 'run' : 'mesh', matrix), this.snapsToPixels);
      item.material = material;
      item.run = run;
      item.mesh = mesh;
      item.frame = null;
    }
    renderer.row = outer;
  }

  /** @internal Lets go of all that was added. */
  clear(): void {
    this.snapsToPixels = false;
    while (this.count > 0) {
      const part = this.parts[--this.count];
      part.run = part.mesh = null;
    }
  }

  /** @internal Lets go of the node too, and of all but the memory of what it was lent. */
  release(): void {
    this.clear();
    this.row = this.fit = null!;
    for (let i = 0; i < this.parts.length; i++) {
      const { ownRun, ownMesh } = this.parts[i];
      if (ownRun) ownRun.texture = WHITE_TEXTURE;
      if (ownMesh) ownMesh.texture = WHITE_TEXTURE;
      this.parts[i].material = DEFAULT_MATERIAL;
    }
  }

  #add(blend?: BlendFunc, shader?: Shader | null): Part {
    const part = (this.parts[this.count++] ??= new Part());
    part.material = materialFor(this.row, blend, shader);
    return part;
  }
}
