import { setFrame } from '../scene/look.ts';
import { rowOf } from '../scene/node.ts';
import { Sprite } from '../sprites/sprite.ts';
import type { MapContext } from './context.ts';
import type { Pose } from './pose.ts';
import type { Tile } from './tiles.ts';

/** A tile object, or a tile that `getTileAt` took out of its layer. It plays the tile's animation. */
export class TileSprite extends Sprite {
  readonly #context: MapContext;
  #tile: Tile | null = null;
  #index = 0;

  constructor(context: MapContext) {
    super();
    this.#context = context;
  }

  /** Takes on the picture, its size and its flips. The position and the rotation are the caller's. */
  showTile(tile: Tile, pose: Pose): void {
    this.#tile = tile;
    this.#index = tile.indexAt(this.#context.time);
    this.setSpriteFrame(tile.frames[this.#index]);
    this.setContentSize(pose);
    this.setFlippedX(pose.flipX);
    this.setFlippedY(pose.flipY);
    if (this.isRunning()) this.#join();
  }

  followClock(): void {
    const { frames } = this.#tile!;
    // A picture that the game has set is left alone.
    if (this.getSpriteFrame() !== frames[this.#index]) return;
    this.#index = this.#tile!.indexAt(this.#context.time);
    setFrame(rowOf(this), frames[this.#index]);
  }

  override onEnter(): void {
    super.onEnter();
    this.#join();
  }

  override onExit(): void {
    this.#context.animated.delete(this);
    super.onExit();
  }

  #join(): void {
    if (this.#tile!.frames.length > 1) this.#context.animated.add(this);
  }
}
