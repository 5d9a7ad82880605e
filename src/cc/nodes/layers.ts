import * as copra from '../../index.ts';
import { getDirector } from '../app/current.ts';
import { defineProperties } from '../base/class.ts';
import { type Color, color } from '../base/color.ts';
import { countAs } from '../base/kinship.ts';
import { toColor, toPoint } from '../lenient/values.ts';
import { nodeClass, type NodeMembers } from './node.ts';
import { setBlendFunc } from './sprite.ts';

/** Unlike in copra, the size is the screen's of this moment, and stays so. */
function coverScreen(node: NodeMembers, width?: number, height?: number): true {
  const screen = getDirector().getWinSize();
  copra.Node.prototype.setContentSize.call(
    node,
    Number(width ?? screen.width) || 0,
    Number(height ?? screen.height) || 0,
  );
  return true;
}

export class Scene extends nodeClass(copra.Scene) {
  override ctor(..._args: unknown[]): void {
    coverScreen(this);
  }
}

export class Layer extends nodeClass(copra.Layer) {
  override ctor(..._args: unknown[]): void {
    coverScreen(this);
  }

  override init(..._args: unknown[]): boolean {
    this.setAnchorPoint(0.5, 0.5);
    this.ignoreAnchorPointForPosition(true);
    return coverScreen(this);
  }

  // What does not change costs copra nothing, so there is nothing to bake.
  bake(): void {}
  unbake(): void {}

  isBaked(): boolean {
    return false;
  }
}

type Block = Pick<
  copra.LayerColor,
  'changeWidth' | 'changeHeight' | 'changeWidthAndHeight' | 'getBlendFunc'
>;

export class LayerColor extends nodeClass<Block>(copra.LayerColor) {
  static {
    countAs(this, Layer);
    const { bake, unbake, isBaked } = Layer.prototype;
    Object.assign(this.prototype, { bake, unbake, isBaked });
  }

  /** Black by default, and the size of the screen. */
  override ctor(fill?: copra.Rgba | null, width?: number, height?: number): void {
    LayerColor.prototype.init.call(this, fill, width, height);
  }

  override init(fill?: copra.Rgba | null, width?: number, height?: number): boolean {
    const checked = toColor(fill ?? copra.Color4B.BLACK, 'LayerColor');
    copra.Node.prototype.setColor.call(this, checked);
    copra.Node.prototype.setOpacity.call(this, checked.a);
    return coverScreen(this, width, height);
  }

  setBlendFunc(src: number | copra.BlendFunc, dst?: number): void {
    setBlendFunc(this, src, dst);
  }
}

type Gradient = Block &
  Pick<
    copra.LayerGradient,
    | 'setStartColor'
    | 'setEndColor'
    | 'setStartOpacity'
    | 'getStartOpacity'
    | 'setEndOpacity'
    | 'getEndOpacity'
    | 'setVector'
    | 'getVector'
    | 'setCompressedInterpolation'
    | 'isCompressedInterpolation'
  >;

const nativeGradient = copra.LayerGradient.prototype;

export class LayerGradient extends nodeClass<Gradient>(copra.LayerGradient) {
  static {
    countAs(this, Layer);
    countAs(this, LayerColor);
    const { bake, unbake, isBaked } = Layer.prototype;
    Object.assign(this.prototype, { bake, unbake, isBaked });
    defineProperties(this, {
      startColor: 'StartColor',
      endColor: 'EndColor',
      startOpacity: 'StartOpacity',
      endOpacity: 'EndOpacity',
      vector: 'Vector',
    });
  }

  /** @param direction Downwards by default. */
  override ctor(start?: copra.Rgba, end?: copra.Rgba, direction?: copra.Point): void {
    LayerGradient.prototype.init.call(this, start, end, direction);
  }

  override init(start?: copra.Rgba, end?: copra.Rgba, direction?: copra.Point): boolean {
    const [from, to] = [start, end].map((each) =>
      toColor(each ?? copra.Color4B.BLACK, 'LayerGradient'),
    );
    this.setStartColor(from);
    this.setStartOpacity(from.a);
    this.setEndColor(to);
    this.setEndOpacity(to.a);
    this.setVector(toPoint(direction ?? { x: 0, y: -1 }, 0, 'LayerGradient'));
    return coverScreen(this);
  }

  getStartColor(): Color {
    return color(nativeGradient.getStartColor.call(this));
  }

  getEndColor(): Color {
    return color(nativeGradient.getEndColor.call(this));
  }

  setBlendFunc(src: number | copra.BlendFunc, dst?: number): void {
    setBlendFunc(this, src, dst);
  }
}

/** Shows one of its layers at a time. */
export class LayerMultiplex extends Layer {
  #layers: (copra.Node | null)[] = [];
  #shown = 0;

  override ctor(...layers: (copra.Node | copra.Node[])[]): void {
    super.ctor();
    this.initWithLayers(layers.flat());
  }

  initWithLayers(layers: copra.Node[]): boolean {
    this.#layers = layers;
    if (layers[0]) this.addChild(layers[0]);
    return true;
  }

  addLayer(layer: copra.Node): void {
    this.#layers.push(layer);
  }

  switchTo(index: number): void {
    const next = this.#layers[index];
    if (!next) return;
    this.removeChild(this.#layers[this.#shown]);
    this.#shown = index;
    this.addChild(next);
  }

  switchToAndReleaseMe(index: number): void {
    const former = this.#shown;
    this.switchTo(index);
    if (former !== this.#shown) this.#layers[former] = null;
  }
}
