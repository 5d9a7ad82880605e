// Bundles of sharp art, events on animation frames, and boxes against tiles.
import {
  AnimateWithEvents,
  Animation,
  ArtVariants,
  AssetStore,
  Random,
  RepeatForever,
  Sprite,
  TileCollider,
  TMXTiledMap,
} from 'copra';
import * as PIXI from 'pixi.js';
import { DT, HEIGHT, WIDTH } from '../engines.js';
import { FRAME_SIZE, kits, sheet } from '../kits.js';

const IMAGES = Array.from({ length: 200 }, (_, i) => `icon${i}`);
const placeOfIcon = (i) => [40 + (i % 20) * 40, 40 + Math.floor(i / 20) * 40];

/** The addresses of images of 32 points, at 1 and at 2 pixels a point. */
function icons() {
  async function icon(i, resolution) {
    const canvas = new OffscreenCanvas(32 * resolution, 32 * resolution);
    Object.assign(canvas.getContext('2d'), { fillStyle: `hsl(${i * 47} 60% 55%)` }).fillRect(
      0,
      0,
      99,
      99,
    );
    return URL.createObjectURL(await canvas.convertToBlob());
  }
  return Promise.all(IMAGES.map((_, i) => Promise.all([icon(i, 1), icon(i, 2)])));
}

const bundle = {
  title: 'unloading, loading and showing a bundle of 200 images, picked at 2x',
  mirrored: true,
  warmUp: 3,
  frames: 2,
  entrants: {
    async copra({ scene }) {
      const urls = await icons();
      const files = IMAGES.flatMap((name, i) => [
        [`${name}.png`, urls[i][0]],
        [`${name}@2x.png`, urls[i][1]],
      ]);
      const store = new AssetStore();
      store.manifest = {
        files: Object.fromEntries(files),
        bundles: { icons: files.map(([name]) => name) },
      };
      store.variants = new ArtVariants([{ resolution: 2, suffix: '@2x' }], 2);
      return async () => {
        scene.removeAllChildren();
        store.unload({ bundle: 'icons' });
        await store.load({ bundle: 'icons' }, { onProgress() {} });
        IMAGES.forEach((name, i) => {
          const sprite = new Sprite(store.getTexture(`${name}.png`));
          sprite.setPosition(...placeOfIcon(i));
          scene.addChild(sprite);
        });
      };
    },

    async pixi({ stage }) {
      const urls = await icons();
      const sourcesOf = (i) =>
        [1, 2].map((resolution) => ({
          src: urls[i][resolution - 1],
          resolution,
          parser: 'texture',
          data: { resolution },
        }));
      const assets = IMAGES.map((alias, i) => ({ alias, src: sourcesOf(i) }));
      await PIXI.Assets.init({
        manifest: { bundles: [{ name: 'icons', assets }] },
        texturePreference: { resolution: 2 },
      });
      return async () => {
        const old = stage.removeChildren();
        for (const sprite of old) sprite.destroy();
        if (old.length > 0) await PIXI.Assets.unloadBundle('icons');
        const textures = await PIXI.Assets.loadBundle('icons', () => {});
        IMAGES.forEach((name, i) => {
          const [x, y] = placeOfIcon(i);
          stage.addChild(new PIXI.Sprite({ texture: textures[name], x, y, anchor: 0.5 }));
        });
      };
    },
  },
};

const ACTORS = 2000;

/** Calls `make` with a place for each actor. */
function scatter(make) {
  const random = new Random(1);
  return Array.from({ length: ACTORS }, () =>
    make(random.range(0, WIDTH), random.range(0, HEIGHT)),
  );
}

/** A step that fails if the listeners stay silent. */
function counting(build) {
  return (game) => {
    let hits = 0;
    const step = build(game, () => hits++);
    return (frame) => {
      if (frame === 50 && hits < ACTORS) throw new Error(`Only ${hits} frame events were heard.`);
      step?.();
    };
  };
}

const frameEvents = {
  title: '2,000 animated sprites, each with a listener on one frame',
  mirrored: true,
  tolerance: null,
  entrants: {
    copra: counting((game, hit) => {
      const animation = new Animation(kits.copra(game).frames(sheet()), 4 * DT);
      scatter((x, y) => {
        const sprite = new Sprite();
        sprite.setPosition(x, y);
        sprite.runAction(new RepeatForever(new AnimateWithEvents(animation).onFrame(2, hit)));
        game.scene.addChild(sprite);
      });
    }),

    pixi: counting((game, hit) => {
      const textures = kits.pixi(game).frames(sheet());
      const settings = {
        textures,
        autoUpdate: false,
        autoPlay: true,
        animationSpeed: 1 / 4,
        anchor: 0.5,
      };
      const sprites = scatter((x, y) => {
        const onFrameChange = (index) => index === 2 && hit();
        return game.stage.addChild(new PIXI.AnimatedSprite({ ...settings, x, y, onFrameChange }));
      });
      const ticker = { deltaTime: 1 };
      return () => sprites.forEach((sprite) => sprite.update(ticker));
    }),

    phaser: counting((game, hit) => {
      const { anims, add } = game.scene;
      const frames = kits
        .phaser(game)
        .frames(sheet())
        .map(({ texture, name }) => ({ key: texture.key, frame: name }));
      anims.create({ key: 'walk', frames, frameRate: 1 / (4 * DT), repeat: -1 });
      scatter((x, y) =>
        add
          .sprite(x, y)
          .play('walk')
          .on('animationupdate', (_, { index }) => index === 3 && hit()),
      );
    }),
  },
};

const TILE = 16;
const [COLUMNS, ROWS] = [WIDTH / TILE, HEIGHT / TILE];

/** A walled room with pillars, the same upside down, and actors on its free rows. */
function room() {
  const isWall = (x, y) =>
    x % (COLUMNS - 1) === 0 || y % (ROWS - 1) === 0 || (x % 4 === 0 && y % 3 === 0);
  const rows = Array.from({ length: ROWS }, (_, y) =>
    Array.from({ length: COLUMNS }, (_, x) => +isWall(x, y)),
  );
  const random = new Random(1);
  const actors = Array.from({ length: ACTORS }, () => ({
    x: random.range(2 * TILE, WIDTH - 2 * TILE),
    y: (random.integer(0, 12) * 3 + 2) * TILE,
    vx: random.range(-200, 200),
    vy: random.range(-200, 200),
  }));
  const canvas = new OffscreenCanvas(TILE, TILE);
  Object.assign(canvas.getContext('2d'), { fillStyle: '#456' }).fillRect(0, 0, TILE, TILE);
  return { rows, actors, canvas };
}

// PixiJS has neither tile maps nor collisions.
const tileCollisions = {
  title: '2,000 sprites that bounce off the walls of a tile layer',
  tolerance: null,
  phaserConfig: { physics: { default: 'arcade', arcade: { fixedStep: false } } },
  entrants: {
    async copra(game) {
      const { rows, actors, canvas } = room();
      const [size, cell] = [
        { width: COLUMNS, height: ROWS },
        { tilewidth: TILE, tileheight: TILE },
      ];
      const layers = [{ type: 'tilelayer', name: 'walls', ...size, data: rows.flat() }];
      const json = JSON.stringify({
        ...size,
        ...cell,
        layers,
        tilesets: [{ firstgid: 1, image: 'wall.png', ...cell }],
      });
      const store = new AssetStore();
      await store.load([
        new File([json], 'room.tmj'),
        new File([await canvas.convertToBlob()], 'wall.png'),
      ]);
      const map = new TMXTiledMap(store.get('tile map', 'room.tmj'));
      game.scene.addChild(map);
      const walls = new TileCollider(map.getLayer('walls'));
      const [frame] = kits.copra(game).frames(sheet());
      const boxes = actors.map((actor) => {
        const sprite = new Sprite(frame);
        sprite.setAnchorPoint(0, 0);
        game.scene.addChild(sprite);
        return { ...actor, width: FRAME_SIZE, height: FRAME_SIZE, sprite };
      });
      return () => {
        for (const box of boxes) {
          const moved = walls.move(box, { x: box.vx * DT, y: box.vy * DT });
          if (moved.left || moved.right) box.vx *= -1;
          if (moved.top || moved.bottom) box.vy *= -1;
          box.sprite.setPosition((box.x = moved.x), (box.y = moved.y));
        }
      };
    },

    phaser(game) {
      const { rows, actors, canvas } = room();
      const { make, physics, textures } = game.scene;
      textures.addImage('wall', canvas);
      const data = rows.map((row) => row.map((gid) => gid - 1));
      const map = make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
      const walls = map.createLayer(0, map.addTilesetImage('wall'), 0, 0).setCollision(0);
      const [{ texture, name }] = kits.phaser(game).frames(sheet());
      const sprites = actors.map(({ x, y, vx, vy }) =>
        physics.add.image(x, y, texture.key, name).setOrigin(0).setVelocity(vx, vy).setBounce(1),
      );
      physics.add.collider(sprites, walls);
      return () => {};
    },
  },
};

export default { bundle, frameEvents, tileCollisions };
