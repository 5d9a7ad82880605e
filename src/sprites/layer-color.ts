import type { BlendFunc } from '../graphics/material.ts';
import { WHITE_FRAME } from '../graphics/sprite-frame.ts';
import type { Rgba } from '../math/color.ts';
import { Layer, spreadOut } from '../scene/layer.ts';
import { setBlendFunc, setFrame } from '../scene/look.ts';
import { rowOf } from '../scene/node.ts';
import { setColor, setOpacity } from '../scene/tint.ts';

/** A rectangle of the node's colour and opacity. Without a size it fills the screen. */
export class LayerColor extends Layer {
  constructor(color: Rgba = { r: 0, g: 0, b: 0, a: 0 }, width?: number, height?: number) {
    super();
    const row = rowOf(this);
    if (width !== undefined) spreadOut(this, { width, height: height! });
    setFrame(row, WHITE_FRAME);
    setColor(row, color);
    setOpacity(row, color.a ?? 255);
  }

  changeWidth(width: number): void {
    this.setContentSize(width, this.getContentSize().height);
  }

  changeHeight(height: number): void {
    this.setContentSize(this.getContentSize().width, height);
  }

  changeWidthAndHeight(width: number, height: number): void {
    this.setContentSize(width, height);
  }

  setBlendFunc(blend: BlendFunc): void {
    setBlendFunc(rowOf(this), blend);
  }

  getBlendFunc(): BlendFunc {
    return rowOf(this).material.blend;
  }
}
