/**
 * Textured meshes
 *
 * A `MeshNode` is triangles whose vertices the game moves: here a picture cut into a grid, and a
 * fan of colours.
 */
import { assets, Color3B, Director, DrawNode, MeshNode, Scene, WebGLView } from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 520 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/views/dusk.webp', resolution: 3.6 });

const pole = new DrawNode();
pole.drawSegment({ x: 44, y: 0 }, { x: 44, y: 470 }, 6, { r: 190, g: 200, b: 220 });
const flag = MeshNode.createGrid('art/views/dusk.webp', 32, 8);
const rest = Array.from({ length: flag.getVertexCount() }, (_, i) => flag.getVertexPosition(i));
flag.setPosition(50, 180);

const { RED, GREEN, BLUE, YELLOW, WHITE } = Color3B;
const kite = new MeshNode(null, {
  positions: [0, 0, 95, 25, 0, 125, -95, 25, 0, -150],
  colors: [WHITE, RED, YELLOW, GREEN, BLUE],
  indices: [0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1],
});
kite.setPosition(595, 260);
for (const node of [flag, pole, kite]) scene.addChild(node);

let [time, wind] = [0, 0.08];
scene.schedule((dt) => {
  time += dt;
  rest.forEach(({ x, y }, i) => {
    const phase = (x + y / 3) / 50 - time * 4;
    const light = 220 + 35 * Math.cos(phase);
    flag.setVertexPosition(i, x, y + wind * x * Math.sin(phase));
    flag.setVertexColor(i, { r: light, g: light, b: light });
  });
  kite.setVertexPosition(0, 30 * Math.cos(time * 2), 30 * Math.sin(time * 2));
});

new ControlPanel(director).slider('Wind', 0, 0.3, wind, (value) => (wind = value));
