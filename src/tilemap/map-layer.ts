import type { LayerBase, TMXProperties, TMXValue } from '../formats/tiled/model.ts';
import { BlendFunc } from '../graphics/material.ts';
import { setBlendFunc } from '../scene/look.ts';
import { Node, rowOf } from '../scene/node.ts';
import type { Row } from '../scene/row.ts';
import { setColor, setOpacity } from '../scene/tint.ts';
import { setContentSize, setPosition } from '../scene/transform.ts';
import { attach } from '../scene/tree.ts';
import { BlendingNode } from '../sprites/blending-node.ts';
import type { MapContext } from './context.ts';

/** What every kind of Tiled layer is: a node with the layer's name, offset, opacity and tint. */
export class TMXMapLayer extends BlendingNode {
  readonly #data: LayerBase;

  /** @internal Layers are made by their map. */
  constructor(data: LayerBase, context: MapContext) {
    super();
    this.#data = data;
    const { name, offset, opacity, tint, visible, blendMode } = data;
    const row = rowOf(this);
    row.name = name;
    super.setVisible(visible);
    spanMap(row, context);
    setPosition(row, offset.x, 0 - offset.y);
    setOpacity(row, opacity * (tint?.a ?? 255));
    if (tint) setColor(row, tint);
    if (blendMode === 'add') setBlendFunc(row, { src: 1, dst: 1 });
    else if (blendMode === 'multiply') setBlendFunc(row, BlendFunc.MULTIPLY);
    else if (blendMode === 'screen') setBlendFunc(row, BlendFunc.SCREEN);
  }

  /** The layer's class in Tiled. */
  getType(): string {
    return this.#data.type;
  }

  getProperties(): TMXProperties {
    return this.#data.properties;
  }

  getProperty(name: string): TMXValue | undefined {
    return this.#data.properties[name];
  }
}

/** Gives a row the map's size, and has its colour and opacity reach all below it. */
export function spanMap(row: Row, { grid }: MapContext): void {
  setContentSize(row, grid.size.width, grid.size.height);
  Node.prototype.setCascadeOpacityEnabled.call(row.node, true);
  Node.prototype.setCascadeColorEnabled.call(row.node, true);
}

/** `addChild` for a constructor, which must call nothing that a subclass may override. */
export function adopt(parent: Node, child: Node, z: number): void {
  attach(rowOf(parent), rowOf(child), z);
}
