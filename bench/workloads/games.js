// Scenes shaped like games, which mix kinds of node. Each is written once, against a kit.
import { asParticles, LIMIT } from '../particle-container.js';
import { army } from './games/army.js';
import { bullets } from './games/bullets.js';
import { copraKit } from './games/copra.js';
import { level } from './games/level.js';
import { phaserKit } from './games/phaser.js';
import { pixiKit } from './games/pixi.js';
import { shop } from './games/shop.js';

/** `changes` overrides members of the kit, for a variant of an entrant. */
const play = (makeKit, build, changes) => async (game) =>
  build({ ...(await makeKit(game)), ...changes });

function scene(settings, build, variants) {
  const entrants = {
    copra: play(copraKit, build),
    pixi: play(pixiKit, build),
    phaser: play(phaserKit, build),
    ...variants,
  };
  return { group: 'game-shaped', timesWhole: true, warmUp: 300, ...settings, entrants };
}

const UNCULLED = { cullsByHand: false };
const EVERY_PROPERTY = { position: true, rotation: true, vertex: true, color: true };

export default {
  army: scene(
    { title: '2,000 units of five parts, sorted by y', floor: 7, goal: 10, warmUp: 150 },
    (kit) => army(kit, 2000),
  ),

  sortedArmy: scene(
    { title: 'the same under a YSortNode', group: undefined, timesWhole: false, warmUp: 150 },
    (kit) => army(kit.sortingByY?.() ?? kit, 2000),
  ),

  skirmish: scene({ title: 'an army of 150', floor: 3.5, goal: 5, warmUp: 600 }, (kit) =>
    army(kit, 150),
  ),

  bullets: scene(
    {
      title: '10,000 that move, turn, stretch and fade, 150 replaced a frame',
      floor: 7,
      goal: 10,
      warmUp: 150,
      references: { [LIMIT]: (game) => asParticles(pixiKit(game), bullets, EVERY_PROPERTY) },
    },
    bullets,
  ),

  // The peers are given the same program as copra: a container that moves, and nothing else.
  shop: scene(
    {
      title: 'a scrolling page of 3,000 cards, each a nine-slice, an icon and two labels',
      floor: 60,
      goal: 150,
      group: undefined,
      timesWhole: false,
    },
    shop,
    {
      pixi: play((game) => pixiKit(game, { renderGroups: false }), shop, UNCULLED),
      phaser: play(phaserKit, shop, UNCULLED),
    },
  ),

  tunedShop: scene(
    { title: 'the same, where the peers are culled by hand and PixiJS has a render group' },
    shop,
    // With a render group, hiding rows costs the main thread more than it saves, but spares the GPU.
    { 'pixi unculled': play(pixiKit, shop, UNCULLED) },
  ),

  level: scene(
    {
      title: 'a scrolling tile map with 900 animated actors, shapes, timers, emitters and a HUD',
      floor: 3.5,
      goal: 5,
      warmUp: 600,
    },
    level,
  ),
};
