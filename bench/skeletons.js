// The same few operations on each engine's Spine runtime. Each is placed with y up, and stands upright.
import { SpinePlugin } from '@esotericsoftware/spine-phaser-v4';
import { Spine } from '@esotericsoftware/spine-pixi-v8';
import { SkeletonAnimation } from 'copra/spine';
import { Assets } from 'pixi.js';
import { HEIGHT } from './engines.js';

export const phaserConfig = {
  plugins: { scene: [{ key: 'spine.SpinePlugin', plugin: SpinePlugin, mapping: 'spine' }] },
};

/** The runtime for Phaser 4 reads only the JSON of 4.3, which lists all constraints together. */
function asVersion43({ ik = [], physics = [], ...json }) {
  const constraints = Object.entries({ ik, physics })
    .flatMap(([type, list]) => list.map((constraint) => ({ type, ...constraint })))
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  return { ...json, constraints };
}

/** Each loads the files, and gives a function that adds a skeleton to the scene. */
export const runtimes = {
  async copra({ scene }, skeleton, atlas) {
    await SkeletonAnimation.load(skeleton, atlas);
    return (x, y, scale) => {
      const node = new SkeletonAnimation(skeleton, atlas);
      node.setPosition(x, y);
      node.setScale(scale);
      scene.addChild(node);
      return { node, state: node.getState(), setSkin: (name) => node.setSkin(name) };
    };
  },

  async pixi({ stage }, skeleton, atlas) {
    await Assets.load([skeleton, atlas]);
    return (x, y, scale) => {
      const node = Spine.from({ skeleton, atlas, autoUpdate: false });
      node.position.set(x, HEIGHT - y);
      node.scale.set(scale);
      stage.addChild(node);
      return { node, state: node.state, setSkin: (name) => node.skeleton.setSkinByName(name) };
    };
  },

  async phaser({ scene, frame }, skeleton, atlas, renderer) {
    scene.cache.json.add('skeleton', asVersion43(await (await fetch(skeleton)).json()));
    scene.load.spineAtlas('atlas', atlas);
    scene.load.start();
    // The loader asks for an atlas's pages from the game's loop, which is off.
    for (; scene.load.isLoading(); frame()) await new Promise((resolve) => setTimeout(resolve, 10));
    return (x, y, scale) => {
      const node = scene.add.spine(x, HEIGHT - y, 'skeleton', 'atlas', { renderer });
      node.setScale(scale);
      // As in the others, physics starts from the first pose that is played.
      for (const constraint of node.skeleton.physics) constraint.reset(node.skeleton);
      return { node, state: node.animationState, setSkin: (name) => node.skeleton.setSkin(name) };
    };
  },
};
