import type { Director } from '../../director/director.ts';
import { identityMatrix } from '../../math/matrix.ts';
import { Rect } from '../../math/rect.ts';
import type { ElementState } from '../../platform/overlay.ts';
import { matrixUpTo } from '../../scene/matrices.ts';
import { rowOf } from '../../scene/node.ts';
import type { Control } from './control.ts';

const world = identityMatrix();

/** Describes a widget, for the page to stand an element in its place. */
export function elementStateOf(control: Control): ElementState {
  const { role, name, checked, value, max, entry } = control.describe()!;
  const { focus, director } = control.manager!;
  const focused = control === focus.current;
  const box = control.box();
  const row = rowOf(control.widget);
  return {
    role,
    name,
    checked,
    value,
    max,
    entry,
    id: control.id,
    enabled: control.isUsable(),
    isTabStop: focused || focus.isTabStop(control),
    focused,
    opacity: control.face.getDisplayedOpacity() / 255,
    width: box.width,
    height: box.height,
    matrix: cssMatrixOf(matrixUpTo(world, row), box, director),
    exposed: entry && exposedPartOf(control),
  };
}

export function isNearScreen(control: Control): boolean {
  return isNear(matrixUpTo(world, rowOf(control.widget)), control.box(), control.manager!.director);
}

function isNear(m: typeof world, { width, height }: Rect, director: Director): boolean {
  const reach =
    (Math.abs(m[0]) + Math.abs(m[1])) * width + (Math.abs(m[4]) + Math.abs(m[5])) * height;
  const visible = director.getVisibleRect();
  return (
    Math.abs(m[12] - visible.getMidX()) <= reach + visible.width / 2 &&
    Math.abs(m[13] - visible.getMidY()) <= reach + visible.height / 2
  );
}

/** Null off screen, so that scrolling a long list moves few elements. */
function cssMatrixOf(m: typeof world, box: Rect, director: Director): number[] | null {
  if (!isNear(m, box, director)) return null;
  const origin = { x: m[12] + m[4] * box.height, y: m[13] + m[5] * box.height };
  const corner = director.convertToUI(origin);
  const right = director.convertToUI({ x: origin.x + m[0], y: origin.y + m[1] }).subtract(corner);
  const down = director.convertToUI({ x: origin.x - m[4], y: origin.y - m[5] }).subtract(corner);
  return [right.x, right.y, down.x, down.y, corner.x, corner.y];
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
