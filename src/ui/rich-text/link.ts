import { Rect } from '../../math/rect.ts';
import type { Point } from '../../math/vec2.ts';
import { screenToNode } from '../../scene/hit-test.ts';
import { rowOf } from '../../scene/node.ts';
import { controlOf } from '../parts/control.ts';
import { SkinPart } from '../parts/skin-part.ts';
import type { Theme } from '../theme.ts';
import { Widget } from '../widget.ts';

/** The opacity of what lies behind it under the mouse, and while it is pressed. */
const [HOVERED, PRESSED] = [36, 72];

/** The widget that stands for one link, so that pointers, keys and screen readers can follow it. */
export class Link extends Widget {
  readonly url: string;
  readonly #control = controlOf(this);
  readonly #highlight = new SkinPart(this.#control.face);
  #text = '';
  /** Its stretch of each line, in its own space. */
  #boxes: Rect[] = [];

  constructor(url: string, open: (url: string) => void) {
    super(true);
    this.url = url;
    super.setAnchorPoint(0, 0);
    this.#control.adopt({
      paint: () => this.#paint(),
      describe: () => ({ role: 'link', name: this.#text || url }),
      activate: () => open(url),
      ringGap: 4,
    });
  }

  /** @param boxes Its stretch of each line, in its parent's space. */
  cover(text: string, boxes: readonly Rect[], theme: Theme): void {
    const whole = boxes.reduce((all, box) => all.unionWithRect(box), boxes[0] ?? Rect.ZERO);
    this.#text = text;
    this.#boxes = boxes.map(
      ({ x, y, width, height }) => new Rect(x - whole.x, y - whole.y, width, height),
    );
    this.#control.theme = { ...theme, radius: theme.radius / 2 };
    this.setPosition(whole);
    this.setContentSize(whole);
  }

  override hitTest(location: Point): boolean {
    if (!super.hitTest(location)) return false;
    const local = screenToNode(rowOf(this), location);
    return this.#boxes.some((box) => box.containsPoint(local));
  }

  #paint(): void {
    const { hovered, highlighted, theme } = this.#control;
    if (!hovered && !highlighted) return this.#highlight.hide();
    const drawing = this.#highlight.draw();
    const { r, g, b } = theme.text;
    for (const box of this.#boxes) {
      const corner = { x: box.getMaxX(), y: box.getMaxY() };
      drawing.drawSolidRoundedRect(box, corner, theme.radius, {
        r,
        g,
        b,
        a: highlighted ? PRESSED : HOVERED,
      });
    }
  }
}
