/** The measures, colours and lettering that every screen shares. */
import { Color3B, Label, Rect } from 'copra';

/** Where the game is played, whatever the window's shape. */
export const FIELD = new Rect(0, 0, 720, 1280);
export const MIDDLE = FIELD.getMidX();
/** The field and what a tall phone shows beneath it, which is room for the thumb. */
export const SIGHT = new Rect(0, -400, FIELD.width, FIELD.height + 400);

export const PALETTE = {
  night: Color3B.fromHex(0x0d0a24),
  dusk: Color3B.fromHex(0x352b6e),
  haze: Color3B.fromHex(0xa99fe0),
  ice: Color3B.fromHex(0xeefcff),
  teal: Color3B.fromHex(0x46e8e0),
  lime: Color3B.fromHex(0x8dff6a),
  gold: Color3B.fromHex(0xffe066),
  coral: Color3B.fromHex(0xff6b4a),
  pink: Color3B.fromHex(0xff3d9a),
};

/** A distance field, so one font serves every size. */
export const FONT = 'text/arcade-field.fnt';

export function lettering(text: string, size: number, color = PALETTE.ice): Label {
  const label = new Label(text, FONT, size);
  label.setColor(color);
  return label;
}
