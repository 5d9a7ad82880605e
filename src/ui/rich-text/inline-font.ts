import * as internal from '../../support/internal.ts';
import { Font, Glyph } from '../../text/font.ts';

/** The letter that Unicode keeps for an object in a text. A line may break on either side of it. */
export const OBJECT_MARK = '\ufffc';

/** A font of one blank letter, which keeps room in a line for a node. Its units are points. */
export class InlineFont extends Font {
  readonly size = 1;
  /** @internal */
  readonly [internal.ascent]: number;
  readonly lineHeight: number;
  readonly #glyph: Glyph;

  constructor(width: number, height: number, ascent: number) {
    super();
    this[internal.ascent] = ascent;
    this.lineHeight = height;
    this.#glyph = new Glyph(OBJECT_MARK, -1, width);
  }

  /** @internal */
  [internal.clusterOf](): null {
    return null;
  }

  /** @internal */
  [internal.findKerning](): number {
    return 0;
  }

  /** @internal */
  [internal.strike](): null {
    return null;
  }

  protected makeGlyph(): Glyph {
    return this.#glyph;
  }
}
