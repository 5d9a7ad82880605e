import { Rect, type RectLike } from '../math/rect.ts';
import { finite, nonNegative } from '../support/checks.ts';

/** A copy of a rectangle whose size is not negative. */
export function checkedRect(call: string, { x, y, width, height }: RectLike): Rect {
  return new Rect(
    finite(call, x),
    finite(call, y),
    nonNegative(call, 'the width', width),
    nonNegative(call, 'the height', height),
  );
}
