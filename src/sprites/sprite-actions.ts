import { ActionInstant } from '../actions/instant.ts';
import type { Node } from '../scene/node.ts';
import type { Sprite } from './sprite.ts';

/** Any node with the method will do, as a widget or a nine-slice sprite does. */
export function checkSprite(call: string, node: Node, method: keyof Sprite & string): Sprite {
  if (method in node) return node as Sprite;
  throw new TypeError(`${call}: ${node.getDescription()} has no ${method}. Run it on a Sprite.`);
}

abstract class Flip extends ActionInstant {
  protected abstract readonly setter: 'setFlippedX' | 'setFlippedY';
  protected readonly flipped: boolean;

  constructor(flipped: boolean) {
    super();
    this.flipped = flipped;
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(checkSprite(this.constructor.name, target, this.setter));
  }

  update(): void {
    (this.target as Sprite)[this.setter](this.flipped);
  }
}

/** Sets whether a sprite is mirrored left to right. */
export class FlipX extends Flip {
  protected readonly setter = 'setFlippedX';

  override clone(): FlipX {
    return new FlipX(this.flipped);
  }

  override reverse(): FlipX {
    return new FlipX(!this.flipped);
  }
}

/** Sets whether a sprite is upside down. */
export class FlipY extends Flip {
  protected readonly setter = 'setFlippedY';

  override clone(): FlipY {
    return new FlipY(this.flipped);
  }

  override reverse(): FlipY {
    return new FlipY(!this.flipped);
  }
}
