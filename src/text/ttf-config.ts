import { Color3B } from '../math/color.ts';
import type { TextStyle } from './style.ts';

export interface TTFConfig {
  /** The name that the file was loaded by. */
  readonly fontFilePath: string;
  readonly fontSize?: number;
  /** Points of black outline. */
  readonly outlineSize?: number;
  readonly italics?: boolean;
  readonly bold?: boolean;
  readonly underline?: boolean;
  readonly strikethrough?: boolean;
}

/** What the config leaves out is turned off. */
export function styleOfConfig({
  fontFilePath,
  outlineSize,
  italics,
  ...rest
}: TTFConfig): TextStyle {
  const outline = outlineSize ? { color: Color3B.BLACK, size: outlineSize } : null;
  const plain = { bold: false, underline: false, strikethrough: false };
  return { ...plain, ...rest, font: fontFilePath, italic: italics, outline };
}
