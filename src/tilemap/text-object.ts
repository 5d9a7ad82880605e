import type { ObjectData, TMXText } from '../formats/tiled/model.ts';
import { Label } from '../text/label.ts';

/**
 * A text object's words, in its box and anchored at its bottom left. They may spill out of it, since
 * the player's font may be wider than the designer's.
 */
export function labelOf({ width, height }: ObjectData, text: TMXText): Label {
  const { horizontalAlignment: across, verticalAlignment: down } = text;
  const { fontFamily, fontSize, color, bold, italic, underline, strikethrough } = text;
  const box = { width: Math.max(width, 0), height: Math.max(height, 0) };
  const label = new Label(
    text.text,
    fontFamily,
    fontSize,
    box,
    across === 'justify' ? 'left' : across,
    down,
  );
  label.setStyle({ color, bold, italic, underline, strikethrough });
  label.enableWrap(text.wrap);
  label.setAnchorPoint(0, 0);
  return label;
}
