import { createContext2D } from '../platform/adapter.ts';
import type { TextMeasure, TextMeasurer } from '../platform/glyphs.ts';

export type Context = OffscreenCanvasRenderingContext2D;

/** Null where there is no canvas, as in Node. */
export function makeContext(size: number): Context | null {
  const context = createContext2D(size, size);
  if (!context) return null;
  // Without hinting, a word's width is in proportion to its size.
  context.textRendering = 'geometricPrecision';
  context.fillStyle = context.strokeStyle = '#fff';
  return context;
}

const WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u30ff\uff01-\uff60]|\ufe0f/u;

/** The same on every machine: an em for East Asian letters and emoji, and half of one for the rest. */
const estimateText: TextMeasurer = (text, { size }) => {
  const letters = text.match(/[\p{L}\p{N}\p{P}\p{Z}\p{Sc}\p{Sm}]/gu)?.length || 1;
  return { width: letters * (WIDE.test(text) ? size : size / 2) };
};

export function defaultMeasurer(): TextMeasurer {
  const context = makeContext(1);
  if (!context) return estimateText;
  let current = '';
  return (text, { css }) => {
    if (css !== current) context.font = current = css;
    return context.measureText(text);
  };
}

/** Fills in what a measurer left out with the proportions of a common font. */
export function completed(measure: TextMeasure, size: number): Required<TextMeasure> {
  const { width, fontBoundingBoxAscent = size, fontBoundingBoxDescent = size / 4 } = measure;
  return {
    width,
    fontBoundingBoxAscent,
    fontBoundingBoxDescent,
    actualBoundingBoxLeft: measure.actualBoundingBoxLeft ?? 0,
    actualBoundingBoxRight: measure.actualBoundingBoxRight ?? width,
    actualBoundingBoxAscent: measure.actualBoundingBoxAscent ?? fontBoundingBoxAscent,
    actualBoundingBoxDescent: measure.actualBoundingBoxDescent ?? fontBoundingBoxDescent,
  };
}
