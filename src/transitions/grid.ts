import type { FiniteTimeAction } from '../actions/action.ts';
import { EaseInOut } from '../actions/ease.ts';
import { Hide, Show } from '../actions/instant.ts';
import { NodeGrid } from '../effects/grid/node-grid.ts';
import {
  FadeOutBLTiles,
  FadeOutDownTiles,
  FadeOutTRTiles,
  FadeOutUpTiles,
  SplitCols,
  SplitRows,
  TurnOffTiles,
} from '../effects/grid/tiles.ts';
import { PageTurn3D } from '../effects/grid/turns.ts';
import { clamp } from '../math/scalar.ts';
import type { SizeLike } from '../math/size.ts';
import type { Node } from '../scene/node.ts';
import type { Scene } from '../scene/scene.ts';
import { addWithBackdrop } from './backdrop.ts';
import { on } from './script.ts';
import { TransitionScene } from './transition-scene.ts';

const TILE_ROWS = 12;
/** Enough for a page's curl to look round. */
const PAGE_ROWS = 32;
const STRIPS = 3;

/** A grid action takes the old scene away, and so uncovers the new one. */
abstract class TransitionGrid extends TransitionScene {
  readonly #grid = new NodeGrid();

  protected abstract action(): FiniteTimeAction;

  protected override arrange(above: Node, below: Node): void {
    this.addChild(below);
    this.addChild(this.#grid);
    addWithBackdrop(this.#grid, above);
  }

  protected play(): FiniteTimeAction {
    return on(this.#grid, this.action());
  }

  /** A grid size whose cells are about square. */
  protected squares(rows: number): SizeLike {
    const { width, height } = this.getContentSize();
    return { width: clamp(Math.round((rows * width) / height), 1, rows * rows), height: rows };
  }
}

/** Turns the old scene like a page. Backwards, the new scene is a page that is turned back. */
export class TransitionPageTurn extends TransitionGrid {
  readonly #backwards: boolean;

  constructor(duration: number, scene: Scene, backwards = false) {
    super(duration, scene);
    this.#backwards = backwards;
  }

  protected override arrange(outgoing: Node, incoming: Node): void {
    if (this.#backwards) super.arrange(incoming, outgoing);
    else super.arrange(outgoing, incoming);
  }

  protected action(): FiniteTimeAction {
    const turn = new PageTurn3D(this.getDuration(), this.squares(PAGE_ROWS));
    return this.#backwards ? turn.reverse() : turn;
  }
}

/** The old scene goes out tile by tile. */
export class TransitionTurnOffTiles extends TransitionGrid {
  protected action(): FiniteTimeAction {
    return new TurnOffTiles(this.getDuration(), this.squares(TILE_ROWS));
  }
}

/** The old scene's tiles shrink away, towards the top right. */
export class TransitionFadeTR extends TransitionGrid {
  protected readonly Fade = FadeOutTRTiles;

  protected action(): FiniteTimeAction {
    return new this.Fade(this.getDuration(), this.squares(TILE_ROWS));
  }
}

export class TransitionFadeBL extends TransitionFadeTR {
  protected override readonly Fade = FadeOutBLTiles;
}

export class TransitionFadeUp extends TransitionFadeTR {
  protected override readonly Fade = FadeOutUpTiles;
}

export class TransitionFadeDown extends TransitionFadeTR {
  protected override readonly Fade = FadeOutDownTiles;
}

/** The old scene parts in three columns, and the new one comes together from them. */
export class TransitionSplitCols extends TransitionScene {
  readonly #grid = new NodeGrid();

  protected override arrange(outgoing: Node, incoming: Node): void {
    this.#grid.addChild(outgoing);
    this.#grid.addChild(incoming);
    this.addChild(this.#grid);
  }

  protected play(outgoing: Node, incoming: Node): FiniteTimeAction {
    const split = this.action();
    incoming.setVisible(false);
    const swap = [on(outgoing, new Hide()), on(incoming, new Show())];
    return new EaseInOut(on(this.#grid, split, ...swap, split.reverse()), 3);
  }

  protected action(): FiniteTimeAction {
    return new SplitCols(this.getDuration() / 2, STRIPS);
  }
}

export class TransitionSplitRows extends TransitionSplitCols {
  protected override action(): FiniteTimeAction {
    return new SplitRows(this.getDuration() / 2, STRIPS);
  }
}
