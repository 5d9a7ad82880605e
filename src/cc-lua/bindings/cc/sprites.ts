import { frameNamed, type PictureLike } from '../../../cc/assets/frame-cache.ts';
import type { Texture2D } from '../../../cc/assets/texture.ts';
import { make } from '../../../cc/base/class.ts';
import { ProgressTimer } from '../../../cc/drawing/progress-timer.ts';
import { MotionStreak } from '../../../cc/drawing/motion-streak.ts';
import { Sprite as SpriteClass, SpriteBatchNode } from '../../../cc/nodes/sprite.ts';
import { toSize } from '../../../cc/lenient/values.ts';
import * as copra from '../../../index.ts';
import { bind, needless } from '../bridge/definition.ts';
import { isVersionAtLeast } from '../bridge/framework.ts';
import { Node } from './node.ts';
import { Ref } from './ref.ts';
import { textureIn } from './textures.ts';

function spriteOf(
  picture: PictureLike | null | undefined,
  area?: copra.RectLike,
  rotated?: boolean,
): SpriteClass | null {
  return picture ? make(SpriteClass, picture, area, rotated) : null;
}

/** @internal */
export const Sprite = bind(SpriteClass, Node, {
  statics: {
    create: (file?: string, area?: copra.RectLike) =>
      file ? spriteOf(textureIn(file), area) : make(SpriteClass),
    createWithTexture: (texture: Texture2D | null, area?: copra.RectLike, rotated?: boolean) =>
      spriteOf(texture, area, rotated) ?? make(SpriteClass),
    createWithSpriteFrame: (frame: PictureLike) => spriteOf(frame),
    createWithSpriteFrameName: (name: string) => spriteOf(frameNamed(name)),
  },
  methods: {
    // Before, the picture kept its size.
    setContentSize(width: number | copra.SizeLike, height?: number) {
      if (!isVersionAtLeast(14)) this.setContentSize(width, height);
      else
        copra.Sprite.prototype.setContentSize.call(this, toSize(width, height, 'setContentSize'));
    },
    getResourceName() {
      return this.getTexture()?.url ?? '';
    },
    ...needless('setDirty', 'setBatchNode', 'setStretchEnabled'),
  },
});

/** @internal */
export const spriteClasses = {
  Ref,
  Node,
  Sprite,
  SpriteBatchNode: bind(SpriteBatchNode, Node, {
    methods: needless('reserveCapacity', 'increaseAtlasCapacity'),
  }),
  ProgressTimer: bind(ProgressTimer, Node),
  MotionStreak: bind(MotionStreak, Node),
};
