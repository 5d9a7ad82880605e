// Each step loads the same atlas from memory, looks up every frame, draws some and unloads the last
// copy. The clock runs throughout, so it includes the waits for the bytes and the image decoder.
import { AssetStore, Sprite } from 'copra';
import * as PIXI from 'pixi.js';
import { HEIGHT } from '../engines.js';
import { FRAME_SIZE, FRAMES, sheet } from '../kits.js';

const COUNT = 5000;
const COLUMNS = 100;
const SHOWN = 50;
const NAMES = Array.from({ length: COUNT }, (_, i) => `units/unit_${i % 97}/walk_${i}.png`);
const cornerOf = (i) => [(i % COLUMNS) * FRAME_SIZE, Math.floor(i / COLUMNS) * FRAME_SIZE];

function image() {
  const canvas = new OffscreenCanvas(COLUMNS * FRAME_SIZE, (COUNT / COLUMNS) * FRAME_SIZE);
  const context = canvas.getContext('2d');
  const strip = sheet();
  for (let i = 0; i < COUNT; i += FRAMES) context.drawImage(strip, ...cornerOf(i));
  return canvas.convertToBlob();
}

/** TexturePacker's JSON hash, which all three engines read, laid out as it writes it. */
function json() {
  const size = `"w":${FRAME_SIZE},"h":${FRAME_SIZE}`;
  const frames = NAMES.map((name, i) => {
    const [x, y] = cornerOf(i);
    return `"${name}":\n{\n\t"frame": {"x":${x},"y":${y},${size}},\n\t"rotated": false,\n\t"trimmed": false,\n\t"spriteSourceSize": {"x":0,"y":0,${size}},\n\t"sourceSize": {${size}}\n}`;
  });
  return `{"frames": {\n${frames.join(',\n')}},\n"meta": {"image": "atlas.png", "scale": "1"}}`;
}

function plist() {
  const size = `{${FRAME_SIZE},${FRAME_SIZE}}`;
  const frames = NAMES.map(
    (name, i) => `
            <key>${name}</key>
            <dict>
                <key>aliases</key>
                <array/>
                <key>spriteOffset</key>
                <string>{0,0}</string>
                <key>spriteSize</key>
                <string>${size}</string>
                <key>spriteSourceSize</key>
                <string>${size}</string>
                <key>textureRect</key>
                <string>{{${cornerOf(i).join()}},${size}}</string>
                <key>textureRotated</key>
                <false/>
            </dict>`,
  );
  const metadata = '<key>metadata</key><dict><key>format</key><integer>3</integer></dict>';
  return `<plist><dict><key>frames</key><dict>${frames.join('')}</dict>${metadata}</dict></plist>`;
}

/** @param load Takes the two addresses, and returns the frames and a function that unloads them. */
async function reloading(text, load, show) {
  const [atlasUrl, imageUrl] = [new Blob([text]), await image()].map(URL.createObjectURL);
  let unload = async () => {};
  return async () => {
    await unload();
    const loaded = await load(atlasUrl, imageUrl);
    const sprites = loaded.frames
      .slice(0, SHOWN)
      .map((frame, i) => show(frame, 40 + i * 16, HEIGHT / 2));
    unload = () => loaded.unload(sprites);
  };
}

function copraReading(text) {
  return ({ scene }) => {
    const store = new AssetStore();
    const load = async (name, image) => {
      await store.load({ name, image });
      const unload = () => (scene.removeAllChildren(), store.unload(name));
      return { frames: NAMES.map((frame) => store.getSpriteFrame(frame)), unload };
    };
    return reloading(text(), load, (frame, x, y) => {
      const sprite = new Sprite(frame);
      sprite.setPosition(x, y);
      scene.addChild(sprite);
    });
  };
}

function pixi({ stage }) {
  // Otherwise it idles on a timer after every thousand frames.
  PIXI.Spritesheet.BATCH_SIZE = COUNT;
  const load = async (atlasUrl, imageUrl) => {
    const [data, texture] = await Promise.all([
      PIXI.Assets.load({ src: atlasUrl, parser: 'json' }),
      PIXI.Assets.load({ src: imageUrl, parser: 'texture' }),
    ]);
    const atlas = new PIXI.Spritesheet(texture, data);
    await atlas.parse();
    const unload = (sprites) => {
      for (const sprite of sprites) sprite.destroy();
      atlas.destroy();
      return PIXI.Assets.unload([atlasUrl, imageUrl]);
    };
    return { frames: NAMES.map((name) => atlas.textures[name]), unload };
  };
  return reloading(json(), load, (texture, x, y) =>
    stage.addChild(new PIXI.Sprite({ texture, x, y, anchor: 0.5 })),
  );
}

function phaser({ scene }) {
  const load = async (atlasUrl, imageUrl) => {
    await new Promise((resolve) =>
      scene.load.atlas('atlas', imageUrl, atlasUrl).once('complete', resolve).start(),
    );
    const texture = scene.textures.get('atlas');
    const unload = (sprites) => {
      for (const sprite of sprites) sprite.destroy();
      scene.textures.remove('atlas');
    };
    return { frames: NAMES.map((name) => texture.get(name)), unload };
  };
  return reloading(json(), load, (frame, x, y) => scene.add.image(x, y, 'atlas', frame.name));
}

export default {
  atlas: {
    title: 'loading an atlas of 5,000 frames',
    mirrored: true,
    warmUp: 5,
    frames: 3,
    entrants: { copra: copraReading(json), pixi, phaser },
    references: { 'copra plist': copraReading(plist) },
  },
};
