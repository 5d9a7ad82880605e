// Random edits of a tree of sprites, through the public API.
import { BlendFunc, Mat4, Node, Sprite, SpriteFrame } from 'copra';
import { solidTexture } from './headless.js';

class Drawing extends Sprite {
  draw(...args) {
    super.draw(...args);
  }
}

class Visiting extends Sprite {
  visit(...args) {
    super.visit(...args);
  }
}

function isAncestor(node, of) {
  for (let above = of; above; above = above.parent) if (above === node) return true;
  return false;
}

/** @param rare How often, from 0 to 1, to use what takes a node off the fastest path. */
export function treeEditor(scene, random, { rare = 0.1, textures = 3 } = {}) {
  const frames = Array.from({ length: textures }, (_, i) =>
    solidTexture([40 + i * 37, 255 - i * 11, i * 91]),
  ).flatMap((texture) => [
    new SpriteFrame(texture),
    new SpriteFrame(
      texture,
      { x: 2, y: 2, width: 6, height: 10 },
      true,
      { x: 3, y: -1 },
      { width: 20, height: 14 },
    ),
  ]);
  const nodes = [];
  const chance = (probability) => random.next() < probability;
  const place = () => ({ x: random.range(-700, 1000), y: random.range(-500, 800) });
  const someZ = () => (chance(0.5) ? random.integer(-2, 2) : random.range(-50, 50));

  function create(parent) {
    const Class = chance(rare) ? random.pick([Drawing, Visiting]) : chance(0.85) ? Sprite : Node;
    const node = new Class(random.pick(frames));
    node.setPosition(place());
    node.setName(`n${nodes.push(node)}`);
    parent.addChild(node, chance(0.5) ? 0 : someZ());
    return node;
  }

  const common = [
    (node) => node.setPosition(place()),
    (node) => node.setPosition(node.x + random.range(-90, 90), node.y + random.range(-90, 90)),
    (node) => node.setRotation(random.range(-180, 180)),
    (node) => node.setRotationSkewX(random.range(-40, 40)),
    (node) => node.setScale(random.range(0.5, 1.5)),
    (node) => node.setScaleX(random.pick([-1, 0, 1, 1, 2])),
    (node) => node.setAnchorPoint(random.next(), random.next()),
    (node) => node.setContentSize(random.range(0, 90), random.range(0, 90)),
    (node) => node.setIgnoreAnchorPointForPosition(chance(0.5)),
    (node) => node.setPositionNormalized({ x: random.next(), y: random.next() }),
    (node) => node.setLocalZOrder(someZ()),
    (node) => node.parent?.reorderChild(node, node.getLocalZOrder()),
    (node) => node.sortAllChildren(),
    (node) => node.setVisible(chance(0.8)),
    (node) => node.setOpacity(random.range(0, 255)),
    (node) => node.setColor({ r: random.integer(0, 255), g: random.integer(0, 255), b: 200 }),
    (node) => node.setCascadeOpacityEnabled(chance(0.7)),
    (node) => node.setCascadeColorEnabled(chance(0.7)),
    (node) => node.setSpriteFrame?.(random.pick(frames)),
    (node) => node.setFlippedX?.(chance(0.5)),
    (node) => node.setFlippedY?.(chance(0.5)),
    (node) =>
      node.setBlendFunc?.(
        random.pick([BlendFunc.ALPHA_PREMULTIPLIED, BlendFunc.ADDITIVE, BlendFunc.SCREEN]),
      ),
    (node) => node.getNodeToWorldTransform(),
    (node) => create(node),
    () => create(scene),
    (node) => chance(0.3) && node.removeFromParent(),
    (node) => chance(0.05) && node.removeAllChildren(),
    (node) => {
      const parent = chance(0.5) ? scene : random.pick(nodes);
      if (isAncestor(node, parent)) return;
      node.removeFromParent();
      parent.addChild(node);
    },
  ];
  const uncommon = [
    (node) => node.setGlobalZOrder(random.integer(-1, 1)),
    (node) => node.setSkewX(random.pick([0, 20])),
    (node) => node.setPositionZ(random.pick([0, 0, 40])),
    (node) =>
      node.setRotation3D({ x: random.pick([0, 0, 30]), y: random.pick([0, 0, -50]), z: 10 }),
    (node) => node.setAdditionalTransform(chance(0.5) ? Mat4.createTranslation(30, -20) : null),
  ];

  return {
    nodes,
    create,
    /** Makes one edit: of `node`, or of any. */
    edit: (node = random.pick(nodes)) => random.pick(chance(rare) ? uncommon : common)(node),
  };
}

/** Adds subtrees that are large enough to be drawn under a matrix of their own, some inside others. */
export function growCrowds(editor, scene, random, count = 3) {
  const roots = [];
  while (roots.length < count) {
    const root = editor.create(random.pick([scene, ...roots]));
    for (let i = 0; i < 270; i++) editor.create(root);
    roots.push(root);
  }
  return roots;
}
