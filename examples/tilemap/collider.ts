/**
 * Colliding with tiles
 *
 * A `TileCollider` moves boxes against a tile layer, with slopes and one-way ledges, and needs no
 * physics world. Tap to add a runner.
 */
import {
  assets,
  Camera,
  Director,
  type Point,
  ResolutionPolicy,
  Scene,
  Sprite,
  TileCollider,
  TMXTiledMap,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 720, height: 480 },
  resolutionPolicy: ResolutionPolicy.FIXED_HEIGHT,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load(['art/tilemap/level.tmx', { name: 'art/core/sprites@3x.plist', resolution: 3 }]);

const map = new TMXTiledMap('art/tilemap/level.tmx');
const camera = new Camera();
camera.setPosition(880, 240);
map.addChild(camera);
scene.addChild(map);

const PLANK = 5;
const layer = map.getLayer('ground')!;
const ground = new TileCollider(layer, { oneWay: ({ gid }) => gid === PLANK, stepHeight: 20 });
const { random } = director;

function addRunner(at: Point): void {
  const runner = new Sprite('hero.png');
  runner.setContentSize(40, 40);
  runner.setAnchorPoint(0, 0);
  runner.setPosition(at);
  map.addChild(runner, 10);

  const velocity = { x: random.range(80, 180), y: 0 };
  runner.schedule((dt) => {
    velocity.y -= 1800 * dt;
    const moved = ground.move(runner.getBoundingBox(), { x: velocity.x * dt, y: velocity.y * dt });
    runner.setPosition(moved.x, moved.y);
    if (moved.left || moved.x < 520) velocity.x = Math.abs(velocity.x);
    if (moved.right || moved.x > 1220) velocity.x = -Math.abs(velocity.x);
    if (moved.top || moved.bottom) velocity.y = 0;
    if (moved.bottom && random.range(0, 2) < dt) velocity.y = 820;
    runner.setFlippedX(velocity.x < 0);
  });
}

for (let i = 0; i < 10; i++) addRunner({ x: 540 + i * 68, y: 400 });
// From above the hill at least, so that none starts underground.
map.on('tap', ({ local }) => addRunner({ x: local.x - 20, y: Math.max(local.y, 170) }));
