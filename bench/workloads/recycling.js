import { Node, NodePool, pauseTree, Random, RepeatForever, resumeTree, RotateBy } from 'copra';
import * as Phaser from 'phaser';
import * as PIXI from 'pixi.js';
import { DT, HEIGHT, WIDTH } from '../engines.js';
import { kits, sheet } from '../kits.js';

const [ALIVE, REPLACED] = [5000, 200];
const SPINNING = 2000;

/** Each frame puts the oldest sprites back, and takes as many for new places. */
function recycling(kit, take, putBack) {
  const random = new Random(1);
  function spawn() {
    const sprite = take();
    kit.move(sprite, random.range(0, WIDTH), random.range(0, HEIGHT));
    return sprite;
  }
  const alive = Array.from({ length: ALIVE }, spawn);
  return (frame) => {
    const first = (frame * REPLACED) % ALIVE;
    for (let i = first; i < first + REPLACED; i++) putBack(alive[i]);
    for (let i = first; i < first + REPLACED; i++) alive[i] = spawn();
  };
}

function scattered(kit, parent) {
  const [frame] = kit.frames(sheet());
  const random = new Random(1);
  return Array.from({ length: SPINNING }, () => {
    const sprite = kit.sprite(frame);
    kit.move(sprite, random.range(0, WIDTH), random.range(0, HEIGHT));
    kit.add(parent, sprite);
    return sprite;
  });
}

export default {
  pool: {
    title: '5,000 pooled sprites, 200 put back and taken again each frame',
    mirrored: true,
    entrants: {
      copra(game) {
        const kit = kits.copra(game);
        const [frame] = kit.frames(sheet());
        const pool = new NodePool(() => kit.sprite(frame));
        function take() {
          const sprite = pool.get();
          kit.add(kit.root, sprite);
          return sprite;
        }
        return recycling(kit, take, (sprite) => pool.put(sprite));
      },

      // Its pool knows nothing of the stage, so its sprites hide and stay there, which is quickest.
      pixi(game) {
        const kit = kits.pixi(game);
        const [frame] = kit.frames(sheet());
        const pool = new PIXI.Pool(
          class extends PIXI.Sprite {
            constructor() {
              super({ texture: frame, anchor: 0.5, parent: kit.root });
            }

            init() {
              this.visible = true;
            }

            reset() {
              this.visible = false;
            }
          },
        );
        return recycling(
          kit,
          () => pool.get(),
          (sprite) => pool.return(sprite),
        );
      },

      phaser(game) {
        const kit = kits.phaser(game);
        const [{ texture, name }] = kit.frames(sheet());
        const group = game.scene.add.group({ classType: Phaser.GameObjects.Image });
        const take = () => group.get(0, 0, texture, name).setActive(true).setVisible(true);
        return recycling(kit, take, (sprite) => group.killAndHide(sprite));
      },
    },
  },

  // PixiJS has nothing to pause. Phaser has no call for a subtree, so it pauses each sprite's tween.
  pauses: {
    title: '2,000 spinning sprites, paused or resumed every tenth frame',
    mirrored: true,
    entrants: {
      copra(game) {
        const layer = new Node();
        game.scene.addChild(layer);
        for (const sprite of scattered(kits.copra(game), layer))
          sprite.runAction(new RepeatForever(new RotateBy(1, 360)));
        return (frame) => frame % 10 === 9 && (frame % 20 === 9 ? pauseTree : resumeTree)(layer);
      },

      phaser(game) {
        const kit = kits.phaser(game);
        const { tweens } = game.scene;
        tweens.getDelta = () => DT * 1000;
        const all = scattered(kit, kit.root).map((targets) =>
          tweens.add({ targets, rotation: -2 * Math.PI, duration: 1000, repeat: -1 }),
        );
        return (frame) => {
          if (frame % 10 !== 9) return;
          for (const tween of all) tween[frame % 20 === 9 ? 'pause' : 'resume']();
        };
      },
    },
  },
};
