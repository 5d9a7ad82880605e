import { type Color3B, Node, Sprite, TilingSprite } from 'copra';
import { PALETTE } from '../look.ts';

/** From the farthest. Speeds are points per second. */
const LAYERS = [
  { picture: 'game/nebula.png', scale: 7.3, speed: 22, opacity: 190 },
  { picture: 'game/stars.png', scale: 1, speed: 45, opacity: 150 },
  { picture: 'game/stars.png', scale: 1.7, speed: 110, opacity: 190 },
];
/** Points that the planet sinks before it comes round again. */
const ORBIT = 2600;

/** The sky, sliding past. It fills its parent, whatever size that takes. */
export class Backdrop extends Node {
  /** What the nebula's colour eases towards. */
  tint: Color3B;
  /** How many times its usual speed is added. It dies away, and stretches the stars meanwhile. */
  boost = 0;
  readonly #layers = LAYERS.map(({ picture }) => new TilingSprite(picture));
  readonly #planet = new Sprite('planet');
  #travelled = 0;

  constructor(tint: Color3B) {
    super();
    this.tint = tint;
  }

  override init(): void {
    this.#layers.forEach((layer, i) => {
      layer.setAnchorPoint(0, 0);
      layer.setOpacity(LAYERS[i].opacity);
      this.addChild(layer, i);
    });
    this.#layers[0].setColor(this.tint);
    this.#planet.setColor(PALETTE.haze);
    this.addChild(this.#planet, 1);
    this.update(0);
    this.scheduleUpdate();
    // Colours are whole numbers, so smaller steps would round to nothing.
    const [nebula] = this.#layers;
    this.schedule(() => nebula.setColor(nebula.getColor().lerp(this.tint, 0.08)), 0.06);
  }

  override update(dt: number): void {
    const size = this.parent!.getContentSize();
    this.boost *= 0.35 ** dt;
    this.#travelled += dt * (1 + this.boost);
    this.#layers.forEach((layer, i) => {
      const { scale, speed } = LAYERS[i];
      const stretch = 1 + (this.boost * speed) / 200;
      layer.setContentSize(size);
      layer.setTileScale(scale, scale * stretch);
      // The offset grows with the tiles, so that stretching them does not scroll them.
      layer.setTileOffset(0, -this.#travelled * speed * stretch);
    });
    const sunk = (560 + 14 * this.#travelled) % ORBIT;
    this.#planet.setPosition(size.width * 0.8, size.height + 300 - sunk);
  }
}
