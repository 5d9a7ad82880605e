/** Nodes that show geometry of their own. They bring its code, so a game of sprites bundles none. */
import { type Texture2D, WHITE_TEXTURE } from '../graphics/texture.ts';
import type { Mat4Like } from '../math/mat4.ts';
import { letGo } from '../support/ref.ts';
import { type Fit, Geometry, type GeometrySource } from './geometry.ts';
import { type Node, rowOf } from './node.ts';
import type { Renderer } from './renderer.ts';
import { type Row, swapHeld } from './row.ts';
import { Builder } from './stage/builder.ts';
import type { Stage } from './stage/stage.ts';
import { GEOMETRY } from './table.ts';

/** Has a node show what it builds, in place of a frame. Call it from the constructor. */
export function showGeometry(node: Node & GeometrySource): void {
  const row = rowOf(node);
  row.needExtras().drawable = new Drawable(row, node);
  row.toggle(GEOMETRY, true);
  if (row.frame) swapHeld(row, null, row.frame.texture);
}

/** What the engine keeps about such a node. */
export class Drawable {
  readonly row: Row;
  readonly source: GeometrySource;
  // The stage's copy. Its primitives are in the quad table, unless they are `kept`.
  isStale = true;
  fit: Fit | null = null;
  kept: Geometry | null = null;
  /** Whether it waits for the stage to measure it. */
  isListed = false;
  /** Whether the node has let go of a texture since the stage's copy was built. */
  hasReleased = false;
  /** What its size depends on. In a new epoch of that it is measured again, even if it is never shown. */
  sizeSource: Fit['source'];
  /** The immediate path's copies: for the screen, and for stencils and render textures. */
  #onScreen: Geometry | undefined;
  #offScreen: Geometry | undefined;
  /** The textures of those copies, which are retained while the node is bound. */
  #held: Texture2D[] | null = null;

  constructor(row: Row, source: GeometrySource) {
    this.row = row;
    this.source = source;
  }

  invalidate(): void {
    this.isStale = true;
    if (this.#onScreen) this.#onScreen.isStale = true;
    if (this.#offScreen) this.#offScreen.isStale = true;
    if (!this.isListed) this.row.stage?.slots.builder!.list(this);
  }

  noteRelease(): void {
    this.hasReleased = true;
  }

  /** Has the immediate path's copies let go of their textures, if they are out of date. */
  dropStaleCopies(): void {
    if (!this.#held) return;
    if (this.#onScreen?.isStale) this.#onScreen.clear();
    if (this.#offScreen?.isStale) this.#offScreen.clear();
    this.#holdTextures();
  }

  /** See `Builder.buildEarly`. */
  buildEarly(): void {
    this.row.stage?.slots.builder!.buildEarly(this);
  }

  enterStage(stage: Stage): void {
    (stage.slots.builder ??= new Builder(stage.slots)).admit(this);
    this.#holdTextures();
  }

  leaveStage(): void {
    this.isListed = false;
    this.fit = this.kept = null;
    this.#hold(null);
  }

  /** The immediate path. */
  draw(renderer: Renderer, transform: Mat4Like): void {
    const bounds = this.source.getDrawBounds();
    if (bounds && !renderer.isInView(transform, bounds)) return;
    const geometry =
      renderer.list.quads && !renderer.drawsStencil
        ? (this.#onScreen ??= new Geometry())
        : (this.#offScreen ??= new Geometry());
    const isNew = geometry.update(this.row, this.source, renderer, transform.m);
    if (isNew && this.row.stage) this.#holdTextures();
    geometry.submit(renderer, transform.m);
  }

  #holdTextures(): void {
    this.#hold(addTextures(addTextures(null, this.#onScreen), this.#offScreen));
  }

  #hold(textures: Texture2D[] | null): void {
    const old = this.#held;
    this.#held = textures;
    textures?.forEach((texture) => texture.retain());
    old?.forEach(letGo);
  }
}

/** Leaves out text, since a label holds its own font and must not pin a page of the glyph atlas. */
function addTextures(list: Texture2D[] | null, geometry?: Geometry): Texture2D[] | null {
  if (!geometry || geometry.fit?.source) return list;
  for (let i = 0; i < geometry.count; i++) {
    const { run, mesh } = geometry.parts[i];
    const { texture } = run ?? mesh!;
    if (texture !== WHITE_TEXTURE) (list ??= []).push(texture);
  }
  return list;
}
