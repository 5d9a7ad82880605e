import { Creatable } from '../../support/create.ts';
import type { Align, Margin, Placement } from './placement.ts';

/** A `Placement` that is built by Cocos's setters. A widget takes a copy. */
export class LayoutParameter extends Creatable implements Placement {
  align: Align | undefined;
  margin: Margin = 0;

  setMargin(margin: Margin): void {
    this.margin = margin;
  }
}

export class LinearLayoutParameter extends LayoutParameter {
  static readonly LinearGravity = {
    LEFT: 'left',
    TOP: 'top',
    RIGHT: 'right',
    BOTTOM: 'bottom',
    CENTER_VERTICAL: 'center',
    CENTER_HORIZONTAL: 'center',
  } as const;

  setGravity(gravity: Align): void {
    this.align = gravity;
  }
}

export class RelativeLayoutParameter extends LayoutParameter {
  static readonly RelativeAlign = {
    PARENT_TOP_LEFT: 'top-left',
    PARENT_TOP_CENTER_HORIZONTAL: 'top',
    PARENT_TOP_RIGHT: 'top-right',
    PARENT_LEFT_CENTER_VERTICAL: 'left',
    CENTER_IN_PARENT: 'center',
    PARENT_RIGHT_CENTER_VERTICAL: 'right',
    PARENT_LEFT_BOTTOM: 'bottom-left',
    PARENT_BOTTOM_CENTER_HORIZONTAL: 'bottom',
    PARENT_RIGHT_BOTTOM: 'bottom-right',
  } as const;

  setAlign(align: Align): void {
    this.align = align;
  }
}
