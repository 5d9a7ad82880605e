// PixiJS has no tile maps of its own, so the peer is Phaser. Both read the same file.
import { assets, AssetStore, Random, TMXTiledMap } from 'copra';
import { HEIGHT, WIDTH } from '../engines.js';

const TILE = 16;
const KINDS = 16;
/** How much of each layer is filled. */
const DENSITIES = [1, 0.4, 0.1];

function tileSheet() {
  const canvas = new OffscreenCanvas(TILE * 4, TILE * 4);
  const context = canvas.getContext('2d');
  for (let i = 0; i < KINDS; i++) {
    const inset = i < KINDS / 2 ? 0 : 4;
    const [x, y] = [(i % 4) * TILE + inset, (i >> 2) * TILE + inset];
    context.fillStyle = `hsl(${i * 47} 60% 55%)`;
    context.fillRect(x, y, TILE - 2 * inset, TILE - 2 * inset);
  }
  return canvas;
}

function mapJson(side) {
  const random = new Random(1);
  const size = { width: side, height: side };
  const cut = { tilewidth: TILE, tileheight: TILE };
  const layers = DENSITIES.map((density, i) => {
    const data = Array.from({ length: side * side }, () =>
      random.range(0, 1) < density ? random.integer(1, KINDS / 2) + (i > 0 ? KINDS / 2 : 0) : 0,
    );
    return {
      type: 'tilelayer',
      name: `layer${i}`,
      x: 0,
      y: 0,
      ...size,
      opacity: 1,
      visible: true,
      data,
    };
  });
  const image = { image: 'tiles.png', imagewidth: TILE * 4, imageheight: TILE * 4 };
  const tilesets = [{ firstgid: 1, name: 'tiles', margin: 0, spacing: 0, ...image, ...cut }];
  return JSON.stringify({ orientation: 'orthogonal', ...size, ...cut, layers, tilesets });
}

async function filesOf(side) {
  const sheet = await tileSheet().convertToBlob();
  return [new File([mapJson(side)], 'map.json'), new File([sheet], 'tiles.png')];
}

/** Each takes the files' bytes as far as layers in the scene. */
async function openInCopra({ scene }, files, store = assets) {
  await store.load(files);
  const map = new TMXTiledMap(store.get('tile map', 'map.json'));
  map.setPosition(0, HEIGHT - map.getContentSize().height);
  scene.addChild(map);
  return map;
}

async function openInPhaser({ scene }, [json, png], gpu = false) {
  const key = crypto.randomUUID();
  const image = Object.assign(new Image(), { src: URL.createObjectURL(png) });
  await image.decode();
  URL.revokeObjectURL(image.src);
  scene.textures.addImage(key, image);
  scene.cache.tilemap.add('map', { format: 1, data: JSON.parse(await json.text()) });
  const map = scene.make.tilemap({ key: 'map', insertNull: true });
  const tiles = map.addTilesetImage('tiles', key);
  for (const { name } of map.layers) map.createLayer(name, tiles, 0, 0, gpu);
  return map;
}

/** Back and forth over the map at 5 and 3 points a frame. */
function scrollAt(frame, side) {
  const bounce = (distance, range) => range - Math.abs((distance % (2 * range)) - range);
  return [bounce(frame * 5, side * TILE - WIDTH), bounce(frame * 3, side * TILE - HEIGHT)];
}

function scrolling(side) {
  const phaser = (gpu) => async (game) => {
    await openInPhaser(game, await filesOf(side), gpu);
    return (frame) => void game.scene.cameras.main.setScroll(...scrollAt(frame, side));
  };
  return {
    title: `scrolling ${side.toLocaleString('en')} × ${side.toLocaleString('en')} cells, three layers`,
    warmUp: 200,
    frames: 30,
    entrants: {
      async copra(game) {
        const map = await openInCopra(game, await filesOf(side));
        const top = map.getPositionY();
        return (frame) => {
          const [x, y] = scrollAt(frame, side);
          map.setPosition(-x, top + y);
        };
      },
      phaser: phaser(false),
    },
    references: { 'phaser TilemapGPULayer': phaser(true) },
  };
}

/** Each step drops the last map, and opens and draws the next. */
function loading(open, close) {
  return async (game) => {
    const files = await filesOf(1000);
    let map;
    return async () => {
      if (map) close(map);
      map = await open(game, files);
    };
  };
}

export default {
  scroll: scrolling(1000),
  // Beside `scroll`, this shows whether a frame's cost grows with the map.
  scrollSmall: scrolling(100),
  load: {
    title: 'loading 1,000 × 1,000 cells, three layers, from JSON to the first frame',
    warmUp: 1,
    rounds: 5,
    frames: 1,
    entrants: {
      copra: loading(
        (game, files) => openInCopra(game, files, new AssetStore()),
        (map) => map.removeFromParent(),
      ),
      phaser: loading(openInPhaser, (map) => map.destroy()),
    },
  },
};
