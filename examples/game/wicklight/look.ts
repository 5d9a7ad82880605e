import { assets, Sprite, type Theme } from 'copra';

export const PALETTE = {
  night: { r: 22, g: 24, b: 52 },
  panel: { r: 22, g: 24, b: 52, a: 235 },
  slot: { r: 57, g: 64, b: 107 },
  paper: { r: 255, g: 244, b: 220 },
  flame: { r: 255, g: 190, b: 80 },
  leaf: { r: 150, g: 210, b: 100 },
  slime: { r: 168, g: 107, b: 224 },
};

/** A point is one pixel of the art, so widgets are small. */
export const THEME: Partial<Theme> = {
  fontSize: 9,
  height: 22,
  radius: 3,
  text: PALETTE.paper,
  accent: { r: 58, g: 111, b: 176 },
  surface: PALETTE.slot,
  focus: PALETTE.flame,
};

/** A picture that is not pixel art. The store has loaded it at the resolution of the screen. */
export function smoothSprite(name: string): Sprite {
  const texture = assets.getTexture(name);
  texture.setAntiAliasTexParameters();
  return new Sprite(texture);
}

/** Anchored at its feet, by which a `YSortNode` sorts it. */
export function standingSprite(frame: string, x: number, y: number): Sprite {
  const sprite = new Sprite(frame);
  sprite.setAnchorPoint(0.5, 0);
  sprite.setPosition(x, y);
  return sprite;
}
