/** A flight over 1,000 × 1,000 cells. A frame costs what is in view, and no zoom or angle shows a seam. */
import { assets, Node, TMXTiledMap } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

export default async function ({ scene, panel }: Setup): Promise<void> {
  await assets.load(art('tilemap/world.tmx'));
  const map = new TMXTiledMap(art('tilemap/world.tmx'));
  const camera = new Node();
  camera.setPosition(480, 320);
  camera.setScale(0.6);
  camera.addChild(map);
  scene.addChild(camera);

  let speed = 200;
  let travelled = 0;
  const radius = 12_000;
  scene.schedule((dt) => {
    travelled += speed * dt;
    const angle = travelled / radius;
    map.setPosition(-16_000 - radius * Math.cos(angle), -16_000 - radius * Math.sin(angle));
  });

  panel.slider('speed', 0, 5000, speed, (value) => (speed = value));
  panel.slider('zoom', 0.1, 4, 0.6, (zoom) => camera.setScale(zoom));
  panel.slider('angle', -180, 180, 0, (degrees) => camera.setRotation(degrees));
  panel.toggle('smooth', false, (smooth) => {
    const filter = smooth ? 'linear' : 'nearest';
    for (const texture of map.getTextures()) {
      texture.setTexParameters({ minFilter: filter, magFilter: filter });
    }
  });
}
