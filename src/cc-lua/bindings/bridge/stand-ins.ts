import { wrapFrame } from '../../../cc/assets/sprite-frame.ts';
import { wrapTexture } from '../../../cc/assets/texture.ts';
import { adopt } from '../../../cc/nodes/node.ts';
import * as copra from '../../../index.ts';

/** What Lua gets for an object of copra's own that is of no bound class. */
export function standInFor(object: object): object | null {
  if (object instanceof copra.Node) return adopt(object);
  if (object instanceof copra.Texture2D) return wrapTexture(object);
  if (object instanceof copra.SpriteFrame) return wrapFrame(object);
  if (object instanceof copra.Mat4) return Array.from(object.m);
  return null;
}
