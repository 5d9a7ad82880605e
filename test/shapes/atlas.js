import { Rect, SpriteFrame, Texture2D } from 'copra';

export const SIZE = { width: 30, height: 24 };
/** What trimming keeps, from the top left. */
const KEPT = new Rect(3, 2, 22, 18);

/** The untrimmed picture: no two neighbouring pixels are alike, and none is pure green. */
export function artCanvas() {
  const context = new OffscreenCanvas(SIZE.width, SIZE.height).getContext('2d');
  for (let y = KEPT.y; y < KEPT.getMaxY(); y++) {
    for (let x = KEPT.x; x < KEPT.getMaxX(); x++) {
      context.fillStyle = `rgb(${60 + x * 7} 0 ${60 + y * 9})`;
      context.fillRect(x, y, 1, 1);
    }
  }
  return context.canvas;
}

/** The picture, trimmed, in an atlas that is green everywhere else. */
export function atlasFrame(rotated, { smooth = false } = {}) {
  const context = new OffscreenCanvas(64, 64).getContext('2d');
  context.fillStyle = '#0f0';
  context.fillRect(0, 0, 64, 64);
  context.translate(rotated ? 20 + KEPT.height : 20, 16);
  if (rotated) context.rotate(Math.PI / 2);
  context.drawImage(artCanvas(), -KEPT.x, -KEPT.y);
  const texture = new Texture2D(context.canvas);
  if (!smooth) texture.setAliasTexParameters();
  const offset = { x: KEPT.getMidX() - SIZE.width / 2, y: SIZE.height / 2 - KEPT.getMidY() };
  return new SpriteFrame(texture, new Rect(20, 16, KEPT.width, KEPT.height), rotated, offset, SIZE);
}

/** The picture as a texture of its own. */
export function wholeTexture() {
  const texture = new Texture2D(artCanvas());
  texture.setAliasTexParameters();
  return texture;
}
