import { Size } from '../math/size.ts';
import { nonNegative, finite, show } from '../support/checks.ts';

export const TextHAlignment = {
  /** The default: left, or right for a paragraph that runs right to left. */
  START: 'start',
  LEFT: 'left',
  CENTER: 'center',
  RIGHT: 'right',
} as const;
export type TextHAlignment = (typeof TextHAlignment)[keyof typeof TextHAlignment];

export const TextVAlignment = { TOP: 'top', CENTER: 'center', BOTTOM: 'bottom' } as const;
export type TextVAlignment = (typeof TextVAlignment)[keyof typeof TextVAlignment];

/** What becomes of text that is too large for the label's dimensions. */
export const Overflow = {
  /** It spills out. */
  NONE: 'none',
  /** It is cut off at the edges. */
  CLAMP: 'clamp',
  /** It is drawn smaller. */
  SHRINK: 'shrink',
  /** It wraps, and the label takes its height. */
  RESIZE_HEIGHT: 'resize-height',
} as const;
export type Overflow = (typeof Overflow)[keyof typeof Overflow];

/** How lines are made and placed. Lengths are points, and 0 leaves one to the text. */
export interface Paragraph {
  readonly dimensions: Size;
  readonly maxLineWidth: number;
  readonly hAlignment: TextHAlignment;
  readonly vAlignment: TextVAlignment;
  readonly overflow: Overflow;
  readonly wraps: boolean;
  readonly breaksAnywhere: boolean;
  readonly lineHeight: number;
  readonly lineSpacing: number;
  readonly letterSpacing: number;
}

export const DEFAULT_PARAGRAPH: Paragraph = {
  dimensions: Size.ZERO,
  maxLineWidth: 0,
  hAlignment: 'start',
  vAlignment: 'top',
  overflow: 'none',
  wraps: true,
  breaksAnywhere: false,
  lineHeight: 0,
  lineSpacing: 0,
  letterSpacing: 0,
};

/** Points that a line may take before it is wrapped or shrunk. */
export function widthLimitOf({ dimensions, maxLineWidth }: Paragraph): number {
  return dimensions.width || maxLineWidth || Infinity;
}

/** How much of a line's spare room lies to its left, from 0 to 1. */
export function leftShareOf({ hAlignment }: Paragraph, isRightToLeft: boolean): number {
  if (hAlignment === 'center') return 0.5;
  return hAlignment === 'right' || (hAlignment === 'start' && isRightToLeft) ? 1 : 0;
}

export function checkParagraph(call: string, paragraph: Paragraph): Paragraph {
  nonNegative(call, 'the width', paragraph.dimensions.width);
  nonNegative(call, 'the height', paragraph.dimensions.height);
  nonNegative(call, 'the line width', paragraph.maxLineWidth);
  nonNegative(call, 'the line height', paragraph.lineHeight);
  finite(call, paragraph.lineSpacing);
  finite(call, paragraph.letterSpacing);
  oneOf(call, TextHAlignment, paragraph.hAlignment);
  oneOf(call, TextVAlignment, paragraph.vAlignment);
  oneOf(call, Overflow, paragraph.overflow);
  return paragraph;
}

function oneOf(call: string, choices: Record<string, string>, value: string): void {
  const allowed = Object.values(choices);
  if (allowed.includes(value)) return;
  throw new RangeError(
    `${call}: expected one of ${allowed.map(show).join(', ')}; got ${show(value)}.`,
  );
}
