/** Orthogonal, isometric, staggered and hexagonal maps. Touch a tile to change it: the point becomes a cell, and the cell a sprite that hops. */
import { assets, EventListenerTouchOneByOne, JumpBy, TMXTiledMap, type Touch } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

const TILE_KINDS = 5;

export default async function ({ scene }: Setup): Promise<void> {
  const names = ['orthogonal', 'isometric', 'staggered', 'hexagonal'];
  const files = names.map((name) => art(`tilemap/${name}.tmx`));
  await assets.load(files);

  files.forEach((file, i) => {
    const map = new TMXTiledMap(file);
    map.setAnchorPoint(0.5, 0.5);
    map.setPosition(245 + 470 * (i % 2), i < 2 ? 470 : 165);
    scene.addChild(map);

    const land = map.getLayer('land')!;
    const listener = new EventListenerTouchOneByOne();
    listener.onTouchBegan = (touch: Touch) => {
      const cell = land.getTileCoordinateAt(land.convertTouchToNodeSpace(touch));
      const gid = land.getTileGIDAt(cell);
      if (gid === 0) return false;
      land.setTileGID((gid % TILE_KINDS) + 1, cell);
      land.getTileAt(cell)!.runAction(new JumpBy(0.25, { x: 0, y: 0 }, 10, 1));
      return true;
    };
    land.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, land);
  });
}
