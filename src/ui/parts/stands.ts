import type { Director } from '../../director/director.ts';
import { Rect } from '../../math/rect.ts';
import type { Stand } from '../../platform/overlay.ts';
import type { Control } from './control.ts';
import { inReadingOrder, isInside } from './focus.ts';
import type { Host } from './host.ts';

/** Describes the widgets that the player can perceive, for the page to stand elements in their place. */
export function standsOf({ controls, focus, director }: Host): Stand[] {
  const modal = focus.modal();
  const focusable = new Set(focus.candidates());
  const perceived = [...controls.values()].filter(
    (control) =>
      (control.behaviour.describe || control.onClick) &&
      !control.silent &&
      control.isShown() &&
      isInside(control, modal),
  );
  return inReadingOrder(perceived).map((control) => {
    const meaning = control.describe()!;
    const focused = control === focus.current;
    const { width, height } = control.box();
    return {
      ...meaning,
      id: control.id,
      enabled: control.isUsable(),
      focusable: focused || focusable.has(control),
      focused,
      opacity: control.face.getDisplayedOpacity() / 255,
      width,
      height,
      matrix: cssMatrixOf(control, height, director),
      exposed: focused && meaning.entry ? exposedPartOf(control) : undefined,
    };
  });
}

function cssMatrixOf({ widget }: Control, height: number, director: Director): number[] {
  const [origin, right, down] = [
    { x: 0, y: height },
    { x: 1, y: height },
    { x: 0, y: height - 1 },
  ].map((point) => director.convertToUI(widget.convertToWorldSpace(point)));
  return [right.subtract(origin), down.subtract(origin), origin].flatMap(({ x, y }) => [x, y]);
}

function exposedPartOf(control: Control): Rect {
  const toWidget = control.widget.getWorldToNodeTransform();
  return control.scrollers().reduce((part, view) => {
    const clip = toWidget.transformRect(view.boundsIn());
    const [x, y] = [Math.max(part.x, clip.x), Math.max(part.y, clip.y)];
    const right = Math.min(part.getMaxX(), clip.getMaxX());
    return new Rect(x, y, right - x, Math.min(part.getMaxY(), clip.getMaxY()) - y);
  }, control.box());
}
