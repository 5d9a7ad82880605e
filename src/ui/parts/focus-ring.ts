import { Color3B, type Rgba } from '../../math/color.ts';
import { DrawNode } from '../../shapes/draw-node.ts';
import type { Control } from './control.ts';

/** Points, for a theme of the default height. It follows the height, down to one point. */
const WIDTH = 3;
const DEFAULT_HEIGHT = 56;
/** The luminance that has the same contrast with black as with white: 4.58 to 1. */
const MIDDLE_LUMINANCE = 0.179;

/**
 * A line in the theme's focus colour, lined with black or white, whichever stands out more from it.
 * So it has a contrast of over 3 to 1 whatever the widget's own colours.
 */
export class FocusRing {
  readonly #drawing = new DrawNode();

  show(control: Control | null): void {
    const drawing = this.#drawing;
    if (drawing.getParent() !== control?.face) {
      drawing.removeFromParent();
      control?.face.addChild(drawing, 10, 'focus ring');
    }
    if (!control) return;
    const { radius, focus, height: themeHeight } = control.theme;
    const { width, height } = control.box();
    const scale = Math.max(1 / WIDTH, themeHeight / DEFAULT_HEIGHT);
    const gap = (control.behaviour.ringGap ?? 6) * scale;
    const corner = Math.max(0, radius + Math.min(gap, 0));
    const stroke = (inset: number, color: Rgba): void => {
      const out = gap - inset;
      const [from, to] = [
        { x: -out, y: -out },
        { x: width + out, y: height + out },
      ];
      drawing.drawRoundedRect(from, to, Math.max(0, corner - inset), color);
    };
    drawing.clear();
    if (focus.a === 0) return;
    drawing.setLineWidth(WIDTH * scale);
    stroke(
      0.75 * WIDTH * scale,
      luminanceOf(focus) > MIDDLE_LUMINANCE ? Color3B.BLACK : Color3B.WHITE,
    );
    stroke(0, focus);
  }
}

/** From 0 to 1, as WCAG reckons it. */
function luminanceOf({ r, g, b }: Rgba): number {
  const linear = (channel: number): number =>
    channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
}
