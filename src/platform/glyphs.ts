/** The part of a canvas's `TextMetrics` that text needs, in pixels. Only `width` is required. */
export interface TextMeasure {
  readonly width: number;
  /** The height of a line above and below its baseline. */
  readonly fontBoundingBoxAscent?: number;
  readonly fontBoundingBoxDescent?: number;
  /** How far the ink reaches from the start of the baseline, in each direction. */
  readonly actualBoundingBoxLeft?: number;
  readonly actualBoundingBoxRight?: number;
  readonly actualBoundingBoxAscent?: number;
  readonly actualBoundingBoxDescent?: number;
}

export interface MeasuredFont {
  readonly family: string;
  /** Pixels. */
  readonly size: number;
  readonly bold: boolean;
  readonly italic: boolean;
  /** All of the above, for a canvas's `font`. */
  readonly css: string;
}

/** Measures a letter, a pair or a word. The results are kept, and scaled to every font size. */
export type TextMeasurer = (text: string, font: MeasuredFont) => TextMeasure;
