import { Random } from 'copra';
import { HEIGHT, WIDTH } from '../../engines.js';
import { CELL, tiledMap, TILE_KINDS } from './art.js';
import { bounce, put } from './common.js';

const [COLUMNS, ROWS] = [160, HEIGHT / CELL];
const LENGTH = COLUMNS * CELL;
/** Every fourth row of tiles is a floor. */
const STOREY = 4;
const [GUARDS, COINS, BANNERS, TORCHES] = [300, 600, 60, 6];
/** Points that a guard walks before turning. */
const BEAT = 80;

function mapOf(random) {
  const half = TILE_KINDS / 2;
  const layer = (tileAt) => Array.from({ length: COLUMNS * ROWS }, (_, i) => tileAt(i));
  const isFloor = (i) => Math.floor(i / COLUMNS) % STOREY === STOREY - 1 && random.next() < 0.9;
  return tiledMap(COLUMNS, [
    layer(() => random.integer(1, half)),
    layer((i) => (isFloor(i) ? half + random.integer(1, half) : 0)),
  ]);
}

/** A score, a clock, four radial cooldowns and a map that is redrawn every frame. */
function addHud(kit, guards) {
  const hud = kit.hud();
  put(kit, hud, kit.panel(WIDTH - 16, 48), WIDTH / 2, 28);
  const score = put(kit, hud, kit.label(''), 24, 16);
  const clock = put(kit, hud, kit.label(''), 24, 30);
  const dials = [0xff6060, 0x60ff60, 0x60c0ff, 0xffe060].map((rgb, i) =>
    put(kit, hud, kit.dial(rgb), 160 + i * 44, 28),
  );
  const map = put(kit, hud, kit.drawing(), 600, 12);
  const zoom = 1 / 16;

  return (frame, left) => {
    kit.write(score, `Score ${frame * 15}`);
    if (frame % 60 === 0) kit.write(clock, `Time ${frame / 60}`);
    dials.forEach((dial, i) => kit.fillDial(dial, (((frame + i * 40) % 180) + 1) / 180));
    kit.clear(map);
    kit.box(map, left * zoom, 0, WIDTH * zoom, 32, 0x4070a0);
    for (let i = 0; i < GUARDS; i += 15)
      kit.box(map, guards[i].x * zoom, guards[i].y / 20, 2, 2, 0xff8080);
  };
}

/** A platformer's level, over five screens long, that scrolls at 3 points a frame. */
export async function level(kit) {
  const { art, root, move, show, fillMeter } = kit;
  const random = new Random(1);
  const place = (node, height) => {
    const floor = (random.integer(1, ROWS / STOREY) * STOREY - 1) * CELL;
    const [x, y] = [random.integer(0, LENGTH - BEAT), floor - height];
    return { node: put(kit, root, node, x, y), x, y, home: x };
  };
  await kit.addTileMap(mapOf(random));

  const banners = Array.from({ length: BANNERS }, () => {
    const banner = kit.drawing();
    kit.line(banner, 0, 0, 0, -60, 0xc0c0c0);
    kit.box(banner, 1, -60, 24, 16, random.integer(0, 0xffffff) | 0x404040);
    return place(banner, 0);
  });
  const coin = kit.animation(art.coin, 8);
  const coins = Array.from({ length: COINS }, () => place(coin(), random.integer(10, 70)));
  const walker = kit.animation(art.red, 10);
  const guards = Array.from({ length: GUARDS }, () => {
    const node = kit.container();
    const body = put(kit, node, walker(), 0, -12);
    const reload = put(kit, node, kit.meter(0xffa030), -10, -27.5);
    put(kit, node, kit.label(`Lv ${random.integer(1, 40)}`), -12, -40);
    return Object.assign(place(node, 0), { body, reload });
  });
  const places = Array.from({ length: TORCHES }, (_, i) => ({
    x: ((i + 0.5) * LENGTH) / TORCHES,
    y: HEIGHT / 2,
  }));
  kit.addEmitters({ places, gravity: -30, each: 120, slowest: 5, fastest: 25, spin: 0 });
  const updateHud = addHud(kit, guards);

  function cull(things, left) {
    for (const { node, x } of things) show(node, x > left - CELL && x < left + WIDTH + CELL);
  }

  return (frame) => {
    const left = bounce(frame * 3, LENGTH - WIDTH);
    kit.scroll(left, 0);
    for (let i = 0; i < GUARDS; i++) {
      const guard = guards[i];
      const tick = frame + i * 7;
      guard.x = guard.home + bounce(tick, BEAT);
      move(guard.node, guard.x, guard.y);
      if (tick % BEAT === 0) kit.stretch(guard.body, tick % (2 * BEAT) === 0 ? 1 : -1, 1);
      fillMeter(guard.reload, (tick % 120) / 120);
    }
    if (kit.cullsByHand) for (const things of [banners, coins, guards]) cull(things, left);
    updateHud(frame, left);
    kit.update();
  };
}
