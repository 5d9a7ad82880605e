/** A mesh node is triangles whose vertices the game moves: here a picture cut into a grid, and a fan of colours. */
import { assets, Color3B, MeshNode } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

export default async function ({ scene, panel }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));

  const flag = MeshNode.createGrid('crate.png', 24, 8);
  const rest = Array.from({ length: flag.getVertexCount() }, (_, i) => flag.getVertexPosition(i));
  flag.setPosition(90, 160);
  flag.setScale(5);
  scene.addChild(flag);

  const { RED, GREEN, BLUE, YELLOW, WHITE } = Color3B;
  const kite = new MeshNode(null, {
    positions: [0, 0, 150, 40, 0, 200, -150, 40, 0, -220],
    colors: [WHITE, RED, YELLOW, GREEN, BLUE],
    indices: [0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1],
  });
  kite.setPosition(720, 330);
  scene.addChild(kite);

  let time = 0;
  let wind = 0.12;
  scene.schedule((dt) => {
    time += dt;
    rest.forEach(({ x, y }, i) =>
      flag.setVertexPosition(i, x, y + wind * x * Math.sin(x / 9 - time * 4)),
    );
    kite.setVertexPosition(0, 50 * Math.cos(time * 2), 50 * Math.sin(time * 2));
  });

  panel.slider('wind', 0, 0.4, wind, (value) => (wind = value));
}
