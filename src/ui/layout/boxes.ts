import type { Director } from '../../director/director.ts';
import { Rect } from '../../math/rect.ts';
import type { SizeLike } from '../../math/size.ts';
import * as internal from '../../support/internal.ts';
import { controlOf } from '../parts/control.ts';
import { managerOf } from '../parts/widget-manager.ts';
import { Layout } from './layout.ts';

/** A row. Without a size it is as large as its children. */
export class HBox extends Layout {
  constructor(size?: SizeLike) {
    super('horizontal');
    if (size) super.setContentSize(size);
  }
}

/** A column. Without a size it is as large as its children. */
export class VBox extends Layout {
  constructor(size?: SizeLike) {
    super('vertical');
    if (size) super.setContentSize(size);
  }
}

/** Pins each child that has a placement to an edge, a corner, the middle or a sibling. */
export class RelativeBox extends Layout {
  constructor(size?: SizeLike) {
    super('relative');
    if (size) super.setContentSize(size);
  }
}

/**
 * The visible part of the scene, less what a notch or a system bar covers. In points. The browser's
 * insets arrive a frame after the first widget is made.
 */
export function getSafeAreaRect(director: Director): Rect {
  const { left, top, right, bottom } = managerOf(director).insets;
  const { frameSize, visibleRect } = director[internal.screen];
  const corners = [
    { x: left, y: top },
    { x: frameSize.width - right, y: frameSize.height - bottom },
  ];
  const most = { x: visibleRect.getMaxX(), y: visibleRect.getMaxY() };
  return Rect.around(
    corners.map((at) => director.convertToGL(at).getClampPoint(visibleRect, most)),
  );
}

/** A relative layout that keeps to `getSafeAreaRect`. Add it to a scene, or to a layer at the origin. */
export class SafeArea extends RelativeBox {
  constructor() {
    super();
    controlOf(this).adopt({ fitScreen: () => this.#fit() });
  }

  override onEnter(): void {
    this.#fit();
    super.onEnter();
  }

  #fit(): void {
    const safe = getSafeAreaRect(this.getDirector()!);
    this.setPosition(safe);
    this.setContentSize(safe);
    // Now, so that a scroll view inside has its size before its own tick.
    this.doLayout();
  }
}
