/** Boxes run, fall and jump against a tile layer with no physics world: walls, slopes and one-way platforms. Tap to add one. */
import {
  AssetStore,
  EventListenerTouchOneByOne,
  LayerColor,
  type Point,
  TileCollider,
  TMXTiledMap,
} from 'copra';
import type { Setup } from '../gallery/example.ts';

const CELL = 64;
const SIDE = 36;
const ROWS = [
  '###############',
  '#.............#',
  '#.............#',
  '#..===...===..#',
  '#.............#',
  '#.....===.....#',
  '#.............#',
  '#........./#\\.#',
  '#../#\\.../###\\#',
  '###############',
];
/** By gid from 1, as Tiled's collision editor would have them. */
const OUTLINES = {
  '#': [
    [0, 0],
    [64, 0],
    [64, 64],
    [0, 64],
  ],
  '=': [
    [0, 0],
    [64, 0],
    [64, 12],
    [0, 12],
  ],
  '/': [
    [0, 64],
    [64, 0],
    [64, 64],
  ],
  '\\': [
    [0, 0],
    [64, 64],
    [0, 64],
  ],
};

/** Stands in for a map from Tiled and its image. */
async function exportMap(): Promise<File[]> {
  const canvas = new OffscreenCanvas(CELL * 4, CELL);
  const context = canvas.getContext('2d')!;
  const tiles = Object.entries(OUTLINES).map(([letter, outline], id) => {
    context.fillStyle = letter === '=' ? '#c89050' : '#4c6a58';
    context.fill(new Path2D(`M${outline.map(([x, y]) => `${x + id * CELL} ${y}`).join('L')}z`));
    const polygon = outline.map(([x, y]) => ({ x, y }));
    return {
      id,
      type: letter === '=' ? 'platform' : '',
      objectgroup: { objects: [{ x: 0, y: 0, polygon }] },
    };
  });
  const data = ROWS.join('')
    .split('')
    .map((letter) => Object.keys(OUTLINES).indexOf(letter) + 1);
  const [size, cell] = [
    { width: 15, height: 10 },
    { tilewidth: CELL, tileheight: CELL },
  ];
  const map = {
    ...size,
    ...cell,
    tilesets: [{ firstgid: 1, image: 'tiles.png', ...cell, tiles }],
    layers: [{ type: 'tilelayer', name: 'ground', ...size, data }],
  };
  return [
    new File([JSON.stringify(map)], 'room.tmj'),
    new File([await canvas.convertToBlob()], 'tiles.png'),
  ];
}

export default async function ({ director, scene }: Setup): Promise<void> {
  const store = new AssetStore();
  await store.load(await exportMap());
  const map = new TMXTiledMap(store.get('tile map', 'room.tmj'));
  scene.addChild(map);
  const ground = new TileCollider(map.getLayer('ground')!, {
    oneWay: ({ type }) => type === 'platform',
    stepHeight: 20,
  });

  function addRunner({ x, y }: Point): void {
    const { random } = director;
    const runner = new LayerColor(
      { r: 255, g: random.integer(90, 230), b: 90, a: 255 },
      SIDE,
      SIDE,
    );
    const velocity = { x: random.range(120, 240), y: 0 };
    runner.setPosition(x, y);
    runner.schedule((dt) => {
      velocity.y -= 1800 * dt;
      const moved = ground.move(runner.getBoundingBox(), {
        x: velocity.x * dt,
        y: velocity.y * dt,
      });
      runner.setPosition(moved.x, moved.y);
      if (moved.left || moved.right) velocity.x *= -1;
      if (moved.top || moved.bottom) velocity.y = 0;
      if (moved.bottom && random.range(0, 2) < dt) velocity.y = 900;
    });
    map.addChild(runner, 1);
  }

  for (let i = 0; i < 10; i++) addRunner({ x: 100 + i * 76, y: 500 });
  const touches = new EventListenerTouchOneByOne();
  touches.onTouchBegan = (touch) => {
    const point = touch.getLocation();
    const layer = map.getLayer('ground')!;
    const cell = layer.getTileCoordinateAt(point);
    if (layer.getTileGIDAt(cell) === 0) addRunner(layer.getPositionAt(cell));
    return false;
  };
  director.getEventDispatcher().addEventListenerWithSceneGraphPriority(touches, map);
}
