// The tree, its transforms, and the ways in which it is drawn.
import { after, flat, idle, many, placeOf, scatter, sized, so } from './props.js';

export function nodeJobs(
  c,
  { director, texture, frames, sprite, sprites, add, crowd, each, move },
) {
  const named = sprites((node, i) => node.setName(`node${i}`));
  const sceneOf = (count) => so(new c.Scene(), (scene) => crowd(count, sprite, scene));

  const emptying = (act) => (count) => {
    const parent = add(new c.Node());
    return after(
      () => crowd(count, sprite, parent),
      () => act(parent),
    );
  };

  /** One edit in a crowd that is otherwise still. */
  const one = (act) => (count) => {
    const { nodes, parent } = crowd(count);
    return (round) => act(nodes[scatter(round, count)], round, parent);
  };

  const whole = (act, make) => (count) => {
    const { parent } = crowd(count, make);
    return (round) => act(parent, round);
  };

  /** Sprites at the ends of a tree that forks in four. */
  function forked(count, parent) {
    if (count <= 4) return crowd(count, named, parent).nodes;
    const forks = many(4, () => so(new c.Node(), (fork) => parent.addChild(fork)));
    return forks.flatMap((fork, i) => forked(Math.floor((count + i) / 4), fork));
  }

  const deep = (act) => (count) => {
    const root = add(new c.Node());
    const leaves = forked(count, root);
    return (round) => act(leaves, root, round);
  };

  const convert = (node) => node.convertToNodeSpace(node.convertToWorldSpace(c.Vec2.ONE));

  class Drawing extends c.Sprite {
    draw(renderer, transform, updated) {
      super.draw(renderer, transform, updated);
    }
  }

  class Visiting extends c.Sprite {
    visit(renderer, transform, updated) {
      super.visit(renderer, transform, updated);
    }
  }

  const textures = many(100, () => texture());
  const blends = [c.BlendFunc.ALPHA_PREMULTIPLIED, c.BlendFunc.MULTIPLY, c.BlendFunc.SCREEN];
  const shaders = [null, new c.GreyEffect()];
  const flash = new c.GLProgram('uniform float uAmount; vec4 shade() { return vColor * uAmount; }');

  const transition = (Transition) => (count) => {
    crowd(count);
    director.replaceScene(new Transition(1000, sceneOf(count)));
    return idle;
  };

  return {
    build(count) {
      const parent = add(new c.Node());
      return after(
        () => parent.removeAllChildren(),
        () => crowd(count, sprite, parent),
      );
    },
    'first frame'(count) {
      let scene;
      const prepare = () => {
        director.replaceScene(new c.Scene());
        scene = sceneOf(count);
      };
      return after(prepare, () => director.replaceScene(scene));
    },
    'remove all': emptying((parent) => parent.removeAllChildren()),
    'remove the first until none is left': sized(
      1000,
      emptying((parent) => {
        while (parent.children.length > 0) parent.children[0].removeFromParent();
      }),
    ),
    'remove the last until none is left': sized(
      1000,
      emptying((parent) => {
        while (parent.children.length > 0) parent.children.at(-1).removeFromParent();
      }),
    ),
    reparent: each((node, _, parent) => {
      node.removeFromParentAndCleanup(false);
      parent.addChild(node);
    }),
    'reparent one': one((node, _, parent) => {
      node.removeFromParentAndCleanup(false);
      parent.addChild(node);
    }),
    'find by name': each((node, _, parent) => parent.getChildByName(node.getName()), named),
    'find by tag': each(
      (node, _, parent) => parent.getChildByTag(node.getTag()),
      sprites((node, i) => node.setTag(i)),
    ),
    'find by a shared tag': sized(
      1000,
      each(
        (node, _, parent) => parent.getChildByTag(node.getTag()),
        sprites((node, i) => node.setTag(Math.floor(i / 100))),
      ),
    ),
    'enumerate by name': whole((parent) => parent.enumerateChildren('node[0-9]*7', idle), named),
    'enumerate at any depth': deep((_, root) => root.enumerateChildren('//node[12]', idle)),
    'convert both ways': each(convert),
    'convert in a deep tree': deep((leaves) => leaves.forEach(convert)),
    'world matrix': deep((leaves) => leaves.forEach((leaf) => leaf.getNodeToWorldTransform())),
    'bounding box': each((node) => node.getBoundingBox()),
    'hit test': each((node, n) => node.hitTest(placeOf(n))),
    move: each(move),
    'move one': flat(one(move)),
    'move the parent': whole((parent, round) => parent.setPositionX(round * 30)),
    'turn and scale': each((node, n) => {
      node.setRotation(n);
      node.setScale(1 + (n % 9) / 9);
    }),
    skew: each((node, n) => node.setSkewX(n % 40)),
    'normalized position': (count) => {
      const { nodes, parent } = crowd(count);
      for (const node of nodes) node.setPositionNormalized({ x: node.x / 960, y: node.y / 640 });
      return (round) => parent.setContentSize(900 + round, 600);
    },
    'cascade opacity and colour': whole((parent, round) => {
      parent.setCascadeOpacityEnabled(true);
      parent.setCascadeColorEnabled(true);
      parent.setOpacity(100 + round);
      parent.setColor({ r: round, g: 9, b: 9 });
    }),
    visibility: each((node, n) => node.setVisible(n % 2 === 0)),
    'visibility of one': one((node) => node.setVisible(!node.isVisible())),
    'visibility of the parent': whole((parent, round) => parent.setVisible(round % 3 > 0)),
    'local z': each((node, n) => node.setLocalZOrder(scatter(n, 1000))),
    'local z of one': one((node, round) => node.setLocalZOrder(scatter(round, 1000))),
    'global z': each((node, n) => node.setGlobalZOrder(scatter(n, 1000))),
    'global z at rest': whole(
      idle,
      sprites((node, i) => node.setGlobalZOrder(1 + (i % 5))),
    ),
    'custom draw': each(move, () => new Drawing(frames[0])),
    'custom visit': each(move, () => new Visiting(frames[0])),
    'turn in depth': each((node, n) => node.setRotation3D({ x: 0, y: n % 80, z: 0 })),
    'turn the parent in depth': whole((parent, round) =>
      parent.setRotation3D({ x: 0, y: round / 10, z: 0 }),
    ),
    'change frames': each((node, n) => node.setSpriteFrame(frames[n % 8])),
    'change texture rects': each((node, n) => node.setTextureRect(new c.Rect(n % 100, 0, 8, 8))),
    '100 textures in turn': each(move, (i) => new c.Sprite(textures[i % 100])),
    'a texture each': sized(
      200,
      each(move, () => new c.Sprite(texture())),
    ),
    'blend modes in turn': sized(
      1000,
      each(
        move,
        sprites((node, i) => node.setBlendFunc(blends[i % 3])),
      ),
    ),
    'shaders in turn': sized(
      1000,
      each(
        move,
        sprites((node, i) => node.setShaderProgram(shaders[i % 2])),
      ),
    ),
    'a shader uniform each': sized(
      1000,
      each(
        (node, n) => node.getShaderProgram().setUniform('uAmount', (n % 97) / 97),
        sprites((node) => node.setShaderProgram(flash.with({}))),
      ),
    ),
    'push and pop a scene'(count) {
      crowd(count);
      return () => {
        director.pushScene(new c.Scene());
        director.mainLoop(0);
        director.popScene();
      };
    },
    'transition, sliding': transition(c.TransitionSlideInL),
    'transition, cross-fading': transition(c.TransitionCrossFade),
    'transition, flipping': transition(c.TransitionFlipX),
    'transition, turning the page': transition(c.TransitionPageTurn),
  };
}
