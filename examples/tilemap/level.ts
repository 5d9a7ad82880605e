/** A side-view level: repeating image layers with parallax, animated tiles, tile objects, and a hidden layer of collision shapes. */
import { assets, DrawNode, TMXTiledMap } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

export default async function ({ scene, panel }: Setup): Promise<void> {
  await assets.load(art('tilemap/level.tmx'));
  const map = new TMXTiledMap(art('tilemap/level.tmx'));
  scene.addChild(map);

  const outlines = new DrawNode();
  for (const { outline } of map.getObjectGroup('collision')!.getObjects()) {
    outlines.drawPoly(outline, true, { r: 255, g: 40, b: 90, a: 255 });
  }
  outlines.setVisible(false);
  map.addChild(outlines, 10);
  panel.toggle('collision shapes', false, (shown) => outlines.setVisible(shown));

  const range = map.getContentSize().width - 960;
  let seconds = 0;
  scene.schedule((dt) => {
    seconds += dt;
    map.setPositionX((range * (Math.cos(seconds / 3) - 1)) / 2);
  });
}
