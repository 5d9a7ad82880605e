// Features that depend on the view and the page: pixel art and video.
import { Camera, ResolutionPolicy, Sprite, VideoTexture } from 'copra';
import * as PIXI from 'pixi.js';
import { HEIGHT, WIDTH } from '../engines.js';
import { FRAMES, kits, sheet } from '../kits.js';
import { swarm } from '../swarm.js';

const VIDEO = '/examples/art/video/ripples.webm';

/** @param follow Keeps a sprite of the world in view, and may return what to do in each frame. */
function followedSwarm(name, follow) {
  return (game) => {
    const kit = kits[name](game);
    const frames = kit.frames(sheet());
    const world = name === 'phaser' ? kit.root : kit.container({ scrolls: true });
    if (world !== kit.root) kit.add(kit.root, world);
    const { sprites, advance } = swarm(kit, 10_000, (i) => kit.sprite(frames[i % FRAMES]), world);
    const scroll = follow(game, world, sprites[0]);
    return () => {
      advance();
      scroll?.();
    };
  };
}

/** It stands at its first frame, which each entrant is told is new in every step. */
async function loadVideo() {
  const video = Object.assign(document.createElement('video'), { muted: true, preload: 'auto' });
  video.src = URL.createObjectURL(await (await fetch(VIDEO)).blob());
  await new Promise((resolve) => video.requestVideoFrameCallback(resolve));
  return video;
}

export default {
  pixels: {
    title: 'pixel art: 10,000 moving sprites on whole pixels, under a following camera',
    mirrored: true,
    copraConfig: { pixelArt: true, resolutionPolicy: ResolutionPolicy.INTEGER_SCALE },
    pixiConfig: { roundPixels: true },
    phaserConfig: { render: { pixelArt: true } },
    entrants: {
      copra: followedSwarm('copra', (_game, world, hero) => {
        const camera = new Camera();
        world.addChild(camera);
        camera.follow(hero);
      }),
      pixi: followedSwarm('pixi', (_game, world, hero) => {
        hero.texture.source.scaleMode = 'nearest';
        return () =>
          world.position.set(WIDTH / 2 - Math.round(hero.x), HEIGHT / 2 - Math.round(hero.y));
      }),
      phaser: followedSwarm('phaser', ({ scene }, _world, hero) => {
        return () => scene.cameras.main.centerOn(Math.round(hero.x), Math.round(hero.y));
      }),
    },
  },

  video: {
    title: 'a video of 640 × 360 with a new frame in every step',
    entrants: {
      async copra({ scene }) {
        const texture = new VideoTexture(await loadVideo());
        const sprite = new Sprite(texture);
        sprite.setPosition(WIDTH / 2, HEIGHT / 2);
        scene.addChild(sprite);
        return () => texture.update();
      },
      async pixi({ stage }) {
        const source = new PIXI.VideoSource({ resource: await loadVideo(), autoPlay: false });
        await source.load();
        const texture = new PIXI.Texture({ source });
        stage.addChild(new PIXI.Sprite({ texture, anchor: 0.5, x: WIDTH / 2, y: HEIGHT / 2 }));
        return () => source.update();
      },
      async phaser({ scene }) {
        const texture = scene.textures.create('video', await loadVideo());
        texture.add('__BASE', 0, 0, 0, 640, 360);
        scene.add.image(WIDTH / 2, HEIGHT / 2, 'video');
        return () => texture.source[0].update();
      },
    },
  },
};
