// The same few operations on each engine's ordinary display objects, so that a workload is written
// once. Peers have y down: they draw the mirror image, and the art is the same either way up.
import * as copra from 'copra';
import * as Phaser from 'phaser';
import * as PIXI from 'pixi.js';

export const FRAME_SIZE = 8;
export const FRAMES = 4;
export const RADIANS = Math.PI / 180;

/** A strip of coloured discs. */
export function sheet(hue = 0) {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: FRAME_SIZE * FRAMES,
    height: FRAME_SIZE,
  });
  const context = canvas.getContext('2d');
  for (let i = 0; i < FRAMES; i++) {
    context.fillStyle = `hsl(${hue + i * 90} 80% 60%)`;
    context.beginPath();
    context.arc((i + 0.5) * FRAME_SIZE, FRAME_SIZE / 2, FRAME_SIZE / 2 - 1, 0, 2 * Math.PI);
    context.fill();
  }
  return canvas;
}

const eachFrame = (make) => Array.from({ length: FRAMES }, (_, i) => make(i * FRAME_SIZE, i));

export const kits = {
  copra: ({ scene }) => ({
    root: scene,
    Sprite: copra.Sprite,
    frames(canvas) {
      const texture = new copra.Texture2D(canvas);
      return eachFrame(
        (x) => new copra.SpriteFrame(texture, new copra.Rect(x, 0, FRAME_SIZE, FRAME_SIZE)),
      );
    },
    sprite: (frame, Class = copra.Sprite) => new Class(frame),
    container: () => new copra.Node(),
    add: (parent, child) => parent.addChild(child),
    remove: (_parent, child) => child.removeFromParent(),
    reparent(parent, child) {
      child.removeFromParentAndCleanup(false);
      parent.addChild(child);
    },
    move: (node, x, y) => node.setPosition(x, y),
    turn: (node, degrees) => node.setRotation(degrees),
    order: (node, z) => node.setLocalZOrder(z),
    tint: (node, rgb) => node.setColor(copra.Color3B.fromHex(rgb)),
    fade: (node, alpha) => node.setOpacity(alpha * 255),
    cascade: (node) => node.setCascadeOpacityEnabled(true),
    show: (node, visible) => node.setVisible(visible),
    glow: (node) => node.setBlendFunc({ src: 1, dst: 1 }),
    dress: (node, frame) => node.setSpriteFrame(frame),
  }),

  pixi: ({ stage }) => ({
    root: stage,
    Sprite: PIXI.Sprite,
    frames(canvas) {
      const { source } = PIXI.Texture.from(canvas);
      return eachFrame(
        (x) =>
          new PIXI.Texture({ source, frame: new PIXI.Rectangle(x, 0, FRAME_SIZE, FRAME_SIZE) }),
      );
    },
    sprite(frame, Class = PIXI.Sprite) {
      const sprite = new Class(frame);
      sprite.anchor.set(0.5);
      return sprite;
    },
    container: ({ scrolls = false } = {}) => new PIXI.Container({ isRenderGroup: scrolls }),
    add: (parent, child) => parent.addChild(child),
    reparent: (parent, child) => parent.addChild(child),
    remove: (_parent, child) => child.destroy({ children: true }),
    move: (node, x, y) => node.position.set(x, y),
    turn: (node, degrees) => (node.rotation = -degrees * RADIANS),
    order: (node, z) => (node.zIndex = z),
    tint: (node, rgb) => (node.tint = rgb),
    fade: (node, alpha) => (node.alpha = alpha),
    cascade() {},
    show: (node, visible) => (node.visible = visible),
    glow: (node) => (node.blendMode = 'add'),
    dress: (node, frame) => (node.texture = frame),
  }),

  phaser: ({ scene }) => ({
    root: scene.children,
    Sprite: Phaser.GameObjects.Image,
    frames(canvas) {
      const texture = scene.textures.addImage(crypto.randomUUID(), canvas);
      return eachFrame((x, i) => texture.add(`frame${i}`, 0, x, 0, FRAME_SIZE, FRAME_SIZE));
    },
    sprite: (frame, Class = Phaser.GameObjects.Image) =>
      new Class(scene, 0, 0, frame.texture, frame.name),
    container: () => new Phaser.GameObjects.Container(scene),
    add: (parent, child) => parent.add(child),
    reparent: (parent, child) => parent.add(child),
    remove: (_parent, child) => child.destroy(),
    move: (node, x, y) => node.setPosition(x, y),
    turn: (node, degrees) => node.setRotation(-degrees * RADIANS),
    order: (node, z) => node.setDepth(z),
    tint: (node, rgb) => node.setTint(rgb),
    fade: (node, alpha) => node.setAlpha(alpha),
    cascade() {},
    show: (node, visible) => node.setVisible(visible),
    glow: (node) => node.setBlendMode(Phaser.BlendModes.ADD),
    dress: (node, frame) => node.setFrame(frame),
  }),
};

/** A workload for all three engines from one function of a kit, which returns the game's step. */
export function forAll(settings, build) {
  const entrants = Object.entries(kits).map(([name, kit]) => [name, (game) => build(kit(game))]);
  return { ...settings, mirrored: true, entrants: Object.fromEntries(entrants) };
}
