/** Copying the nodes that a widget holds. */
import { Node, rowOf } from '../../scene/node.ts';
import { hasNormalizedPosition } from '../../scene/transform.ts';
import { Scale9Sprite } from '../../shapes/scale9-sprite.ts';
import { BlendingNode } from '../../sprites/blending-node.ts';
import { Sprite } from '../../sprites/sprite.ts';
import { Label, typesetterOf } from '../../text/label.ts';
import { getPlacement, setPlacement } from '../layout/placement.ts';
import { controlOf } from './control.ts';

/** Each original's copy, while a clone is being made. Clones that it makes on the way join it. */
let copies: Map<Node, Node> | null = null;

/** Runs `make`. Once the outermost clone is whole, its references to originals are turned to their copies. */
export function makeClone<T extends Node>(model: T, make: () => T): T {
  const isOutermost = copies === null;
  const made = (copies ??= new Map());
  try {
    const copy = make();
    made.set(model, copy);
    if (isOutermost) for (const pair of made) relink(...pair, made);
    return copy;
  } finally {
    if (isOutermost) copies = null;
  }
}

function relink(model: Node, copy: Node, made: ReadonlyMap<Node, Node>): void {
  const placement = getPlacement(model);
  const relativeTo = made.get(placement.relativeTo as Node) ?? placement.relativeTo;
  setPlacement('clone', copy, { ...placement, relativeTo });
  controlOf(copy)?.behaviour.relink?.(made);
}

/** A copy of any node that has a `clone` method, or of a plain node, sprite, nine-slice or label. */
export function cloneNode<T extends Node>(model: T): T {
  return makeClone(model, () => {
    if ('clone' in model && typeof model.clone === 'function') return model.clone() as T;
    const Class = [Node, Sprite, Scale9Sprite, Label].find((each) => each === model.constructor);
    if (!Class) {
      throw new TypeError(
        `clone: ${model.getDescription()} cannot be copied. Give its class a clone() method, or add it to each copy afterwards.`,
      );
    }
    const copy = new Class();
    copyNode(model, copy);
    copyChildren(model, copy, copyNode);
    return copy as T;
  });
}

/** Copies what every node has, and what a sprite or a label shows. */
export function copyNode(model: Node, copy: Node): void {
  if (model instanceof Label) typesetterOf(copy as Label).copy(typesetterOf(model));
  else if (model instanceof Sprite) copySprite(model, copy as Sprite);
  if (!(model instanceof Label) && !controlOf(model)) copy.setContentSize(model.getContentSize());
  if (model instanceof BlendingNode) (copy as BlendingNode).setBlendFunc(model.getBlendFunc());
  copy.setShaderProgram(model.getShaderProgram());

  copy.setIgnoreAnchorPointForPosition(model.isIgnoreAnchorPointForPosition());
  copy.setAnchorPoint(model.getAnchorPoint());
  copy.setPosition3D(model.getPosition3D());
  if (hasNormalizedPosition(rowOf(model)))
    copy.setPositionNormalized(model.getPositionNormalized());
  copy.setScale(model.getScaleX(), model.getScaleY());
  copy.setRotation3D(model.getRotation3D());
  copy.setRotationSkewY(model.getRotationSkewY());
  copy.setSkewX(model.getSkewX());
  copy.setSkewY(model.getSkewY());

  copy.setLocalZOrder(model.getLocalZOrder());
  copy.setGlobalZOrder(model.getGlobalZOrder());
  copy.setVisible(model.isVisible());
  copy.setColor(model.getColor());
  copy.setOpacity(model.getOpacity());
  copy.setCascadeColorEnabled(model.isCascadeColorEnabled());
  copy.setCascadeOpacityEnabled(model.isCascadeOpacityEnabled());
  copy.setName(model.getName());
  copy.setTag(model.getTag());
  if (model.getUserData() !== null) copy.setUserData(model.getUserData());
}

function copySprite(model: Sprite, copy: Sprite): void {
  const frame = model.getSpriteFrame();
  if (frame) copy.setSpriteFrame(frame);
  copy.setFlippedX(model.isFlippedX());
  copy.setFlippedY(model.isFlippedY());
  if (!frame || !(model instanceof Scale9Sprite && copy instanceof Scale9Sprite)) return;
  copy.setCapInsets(model.getCapInsets());
  copy.setScale9Enabled(model.isScale9Enabled());
}

/**
 * Children that the copy's own constructor or `init` has made stand for the model's first ones of
 * their classes, and are not made twice.
 * @param update Makes one of those like its original.
 */
export function copyChildren(
  model: Node,
  copy: Node,
  update: (model: Node, own: Node) => void,
): void {
  if (controlOf(model)?.behaviour.makesChildren?.()) return;
  model.sortAllChildren();
  const own = [...copy.getChildren()];
  const byArrival = model
    .getChildren()
    .toSorted((a, b) => a.getOrderOfArrival() - b.getOrderOfArrival());
  const twins = new Map<Node, Node>();
  for (const child of own.length > 0 ? byArrival : []) {
    const at = own.findIndex((node) => node.constructor === child.constructor);
    if (at >= 0) twins.set(child, own.splice(at, 1)[0]);
  }
  for (const node of own) node.removeFromParent();
  for (const child of model.getChildren()) {
    const twin = twins.get(child);
    if (!twin) copy.addChild(cloneNode(child));
    else {
      update(child, twin);
      copyChildren(child, twin, update);
      copy.reorderChild(twin, child.getLocalZOrder());
      copies!.set(child, twin);
    }
  }
}
