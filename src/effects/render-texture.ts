import { download } from '../browser/overlay/download.ts';
import type { Director } from '../director/director.ts';
import { DrawList } from '../graphics/draw-list.ts';
import { eyeDistance, project } from '../graphics/projection.ts';
import { TargetTexture } from '../graphics/target-texture.ts';
import type { Pixels, Texture2D } from '../graphics/texture.ts';
import { packPremultiplied, type Rgba } from '../math/color.ts';
import { Mat4, type Mat4Like, writable } from '../math/mat4.ts';
import { Rect, type RectLike } from '../math/rect.ts';
import { currentDirector } from '../scene/directors.ts';
import { appendLocal } from '../scene/matrices.ts';
import { type Node, rowOf } from '../scene/node.ts';
import { Renderer } from '../scene/renderer.ts';
import { setContentSize } from '../scene/transform.ts';
import { callDraw } from '../scene/visit.ts';
import { Sprite } from '../sprites/sprite.ts';
import { show } from '../support/checks.ts';
import { faultMark, throwFaults } from '../support/faults.ts';
import * as internal from '../support/internal.ts';
import { checkTargetSize, targetLimitOf } from '../webgl/passes/target.ts';
import { painterOf } from './painter-of.ts';
import { PaintingRenderer } from './painting/painting-renderer.ts';
import { Painting } from './painting/painting.ts';
import { checkArea, straighten } from './painting/pixels.ts';
import { encodePng } from './painting/png.ts';

export interface RenderTextureOptions {
  /** 1 by default. Raise it to stay sharp on a dense screen. */
  pixelsPerPoint?: number;
  /** Whose view paints it while it is off stage. By default, `Director.getInstance()`. */
  director?: Director;
}

/** Pixels on a side. No GPU is counted on for more. */
const MAX_SIDE = 16384;

/**
 * A sprite whose picture the game paints, at any time and whether or not it is on stage. Inside the
 * picture (0, 0) is the bottom left. Headless, nodes are visited and no pixels are made.
 *
 *     canvas.begin();
 *     brush.visit();
 *     canvas.end();
 *
 * `visit()` places a node by its own transform, not its parents', and paints it as it is then. Only
 * the pixels of textures, and particles, are read at `end`. Render textures nest. If an exception
 * leaves one open, its next `begin` in a later frame ends it first. From 64 sibling sprites in a
 * row, they are one upload for every 8 textures.
 *
 * **Memory.** A pixel takes five bytes on the GPU and four for its backup. Once those that are
 * neither on stage nor in use pass 64 MB, the oldest are read back into the heap, which waits for
 * the GPU, and return when they are next needed.
 *
 * **Backups** are made once 10 frames have passed without painting, every 120 frames while painting
 * goes on, and at once when the page is hidden. The first two move about 1 MB at a time, and never
 * wait for the GPU. What was painted since, or while the context is lost, is not restored. Auto
 * draw needs no backup unless its clear colour is null, and a picture that is cleared in every
 * frame gets none while the page is shown.
 *
 * **Limits.** A side is at most what the GPU allows, or 16,384 pixels headless. It is not
 * multisampled, and cannot be used inside `drawRaw`. If it is drawn into itself, that part is left
 * out and `end` throws. Its pixels are on one view: it takes them along to another director's
 * scene, but a sprite that only shows its texture does not.
 */
export class RenderTexture extends Sprite {
  /** The innermost one that is open. */
  static #open: RenderTexture | null = null;
  readonly #texture: Texture2D;
  readonly #area: Rect;
  readonly #painting: Painting;
  readonly #renderer = new PaintingRenderer(new DrawList());
  readonly #director: Director | null;
  /** Between `begin` and `end`. */
  #opening: { outer: RenderTexture | null; clearColor: number | null; frame: number } | null = null;
  #autoDraws = false;
  #clearColor: number | null = 0;

  /** The size is in points. */
  constructor(width: number, height: number, options: RenderTextureOptions = {}) {
    const { pixelsPerPoint = 1, director = null } = options;
    const texture = makeTexture(width, height, pixelsPerPoint, director ?? currentDirector());
    super(texture);
    setContentSize(rowOf(this), width, height);
    this.#texture = texture;
    this.#area = new Rect(0, 0, width, height);
    this.#director = director;
    this.#painting = new Painting(texture, () => this.#rest());
  }

  /** Until `end`, `node.visit()` draws here, over what there is. */
  begin(): void {
    this.#begin('begin', null);
    this.#renderer.snapshotEachVisit();
  }

  /** Channels run 0-1. */
  beginWithClear(r: number, g: number, b: number, a: number): void {
    this.#begin('beginWithClear', packFractions('beginWithClear', r, g, b, a));
    this.#renderer.snapshotEachVisit();
  }

  /** Paints what was visited. The pixels can be read at once. */
  end(): void {
    if (!this.#opening) throw new Error(`end: ${this.getDescription()} is not open. Call begin().`);
    if (RenderTexture.#open !== this) {
      throw new Error(
        `end: another render texture was begun after ${this.getDescription()}. End it first.`,
      );
    }
    const mark = faultMark();
    this.#end();
    throwFaults(mark);
  }

  /** Channels run 0-1. */
  clear(r = 0, g = 0, b = 0, a = 0): void {
    this.#begin('clear', packFractions('clear', r, g, b, a));
    this.end();
  }

  /**
   * `begin`, `visit` and `end` in one. Text and drawings keep separate geometry for this, so a
   * minimap does not coarsen them on the screen.
   * @param transform Stands in for that of the node's parent. To paint a node where it is on the
   * screen, pass its parent's `getNodeToWorldTransform()`.
   */
  paint(node: Node, transform: Mat4Like = Mat4.IDENTITY): void {
    this.#begin('paint', null);
    try {
      node.visit(undefined, transform);
    } finally {
      this.#endInner();
      this.end();
    }
  }

  /** Has the children drawn into the picture in every frame, and not on the screen. */
  setAutoDraw(enabled: boolean): void {
    this.#autoDraws = enabled;
    this.#painting.setRedrawn(enabled && this.#clearColor !== null);
  }

  isAutoDraw(): boolean {
    return this.#autoDraws;
  }

  /** What auto draw starts from: by default, nothing. Channels run 0-255. Null keeps the last frame. */
  setClearColor(color: Rgba | null): void {
    this.#clearColor = color && packPremultiplied(color);
    this.setAutoDraw(this.#autoDraws);
  }

  /**
   * In place of a backup: after a lost context the picture is clear, and `repaint` is called before
   * it is needed. It is not called for a picture that had moved to the heap, since that is still
   * whole.
   */
  setRepaintCallback(repaint: ((texture: this) => unknown) | null): void {
    this.#painting.setRepaint(repaint && (() => repaint(this)));
  }

  /** A render texture is its own sprite. */
  getSprite(): this {
    return this;
  }

  /** Upright, and shows whatever is painted later too. */
  override getTexture(): Texture2D {
    return this.#texture;
  }

  /**
   * RGBA with straight alpha, top row first. It waits for the GPU.
   * @param area Whole pixels from the top left. By default, all.
   */
  readPixels(area?: RectLike): Pixels {
    const whole = new Rect(0, 0, this.#texture.width, this.#texture.height);
    if (area) checkArea(area, whole);
    if (this.#opening) throw new Error(`readPixels: call end() on ${this.getDescription()} first.`);
    this.#settle('readPixels');
    const pixels = this.#painting.read(area ?? whole);
    if (pixels) return straighten(pixels);
    throw new Error(
      'readPixels: there are no pixels without a view, or while its context is lost.',
    );
  }

  newImage(): Pixels {
    return this.readPixels();
  }

  /** Offers the picture, as it is now, to the player as a PNG download. */
  async saveToFile(name: string): Promise<File> {
    if (!/\.png$/i.test(name)) throw new Error(`saveToFile: ${show(name)} must end in ".png".`);
    const file = new File([await encodePng(this.readPixels())], name, { type: 'image/png' });
    if (this.#painting.director?.getView()?.getPainter) download(file);
    return file;
  }

  /** Empties the picture and frees its GPU memory, without waiting for the collector. */
  purge(): void {
    this.#painting.discard();
  }

  override visit(renderer?: Renderer, parent: Mat4Like = Mat4.IDENTITY, updated = true): void {
    if (this.isVisible() && !this.#opening && this.getDirector()) this.#settle('visit');
    const into = renderer ?? Renderer.open;
    if (!this.#autoDraws || !into || !this.isVisible())
      return super.visit(renderer, parent, updated);
    const mark = faultMark();
    if (!this.#opening) this.#paintChildren();
    const transform = into.borrowMatrix();
    appendLocal(writable(transform), parent.m, rowOf(this));
    callDraw(rowOf(this), into, transform, updated);
    into.returnMatrix();
    if (!renderer) throwFaults(mark);
  }

  #paintChildren(): void {
    this.#begin('visit', this.#clearColor);
    const row = rowOf(this);
    row.children?.sort();
    const children = row.children?.snapshot() ?? [];
    this.#renderer.visitChildren(row, children, 0, children.length, Mat4.IDENTITY, true);
    this.#endInner();
    this.#end();
  }

  #begin(call: string, clearColor: number | null): void {
    // An exception between `begin` and `end` must not spoil every frame after it.
    if (this.#opening && this.#opening.frame !== this.#painting.director?.getTotalFrames()) {
      this.#endInner();
      this.#end();
    }
    if (this.#opening) {
      throw new Error(`${call}: ${this.getDescription()} is open already. Call end() on it first.`);
    }
    const director = this.#settle(call);
    const { [internal.screen]: screen, [internal.drawList]: drawList } = director;
    const renderer = this.#renderer;
    const area = this.#area;
    project(
      renderer.list.projection,
      area,
      screen.eye === Infinity ? Infinity : eyeDistance(area.height),
    );
    renderer.list.time = drawList.time;
    renderer.begin(area, this.#texture.width / area.width);
    this.#opening = { outer: RenderTexture.#open, clearColor, frame: director.getTotalFrames() };
    RenderTexture.#open = this;
    Renderer.open = renderer;
  }

  /** Ends those that were begun inside this one and left open. */
  #endInner(): void {
    while (this.#opening && RenderTexture.#open !== this) RenderTexture.#open!.#end();
  }

  #end(): void {
    const { outer, clearColor } = this.#opening!;
    RenderTexture.#open = outer;
    Renderer.open = outer && outer.#renderer;
    this.#opening = null;
    this.#renderer.end();
    this.#painting.paint(this.#renderer.list, clearColor);
  }

  /** An empty list lets go of the nodes. */
  #rest(): void {
    if (this.#opening) return;
    this.#renderer.begin(null, 1);
    this.#renderer.end();
  }

  /** Brings the picture to the director that is to paint or show it. */
  #settle(call: string): Director {
    const director =
      this.getDirector() ?? this.#painting.director ?? this.#director ?? currentDirector();
    if (!director)
      throw new Error(`${call}: ${this.getDescription()} needs a director. Make one first.`);
    this.#painting.moveTo(director);
    return director;
  }
}

function makeTexture(
  width: number,
  height: number,
  density: number,
  director: Director | null,
): Texture2D {
  if (![width, height, density].every((value) => Number.isFinite(value) && value > 0)) {
    const given = `${show(width)} × ${show(height)} at ${show(density)} pixels a point`;
    throw new RangeError(`RenderTexture: the size must be above zero; got ${given}.`);
  }
  const size = { width: Math.ceil(width * density), height: Math.ceil(height * density) };
  const painter = painterOf(director);
  checkTargetSize(
    'RenderTexture',
    size.width,
    size.height,
    painter ? targetLimitOf(painter) : MAX_SIDE,
  );
  const name = `${size.width} × ${size.height} render texture`;
  return new TargetTexture(size, { name, premultiplied: true });
}

function packFractions(call: string, ...channels: number[]): number {
  if (!channels.every((channel) => channel >= 0 && channel <= 1)) {
    throw new RangeError(
      `${call}: expected r, g, b and a from 0 to 1, got ${channels.map(show).join(', ')}.`,
    );
  }
  const [r, g, b, a] = channels.map((channel) => channel * 255);
  return packPremultiplied({ r, g, b, a });
}
