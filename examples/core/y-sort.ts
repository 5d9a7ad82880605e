/** A YSortNode draws what stands lower down in front. Each tent is a node with geometry of its own, built once. */
import {
  Color3B,
  type Geometry,
  GeometryNode,
  Label,
  packPremultiplied,
  type Rgb,
  YSortNode,
} from 'copra';
import type { Setup } from '../gallery/example.ts';

/** A tent that stands on its origin. */
class Tent extends GeometryNode {
  #height = 90;

  setHeight(height: number): void {
    this.#height = height;
    this.invalidateDraw();
  }

  override buildDraw(geometry: Geometry): void {
    const mesh = geometry.triangles();
    const shade = packPremultiplied({ r: 120, g: 120, b: 120 });
    const top = mesh.addVertex(0, this.#height);
    mesh.addTriangle(mesh.addVertex(-45, 0, 0, 0, shade), mesh.addVertex(45, 0, 0, 0, shade), top);
  }
}

const COLORS: Rgb[] = [0xe65555, 0x5ac882, 0x558cf0, 0xf0c850].map((hex) => Color3B.fromHex(hex));

export default function ({ scene, panel }: Setup): void {
  const field = new YSortNode();
  scene.addChild(field);
  const tents = Array.from({ length: 24 }, (_, i) => {
    const tent = new Tent();
    const number = new Label(String(i + 1), 'sans-serif', 22);
    number.setPosition(0, 22);
    tent.setColor(COLORS[i % COLORS.length]);
    tent.addChild(number);
    field.addChild(tent);
    return tent;
  });

  let time = 0;
  scene.schedule((dt) => {
    time += dt;
    tents.forEach((tent, i) => {
      const angle = time * (i % 2 ? 0.3 : -0.2) + (i * Math.PI) / 12;
      const radius = i % 2 ? 290 : 240;
      tent.setPosition(480 + radius * Math.cos(angle), 280 + 0.6 * radius * Math.sin(angle));
    });
  });
  panel.slider('height', 50, 200, 90, (height) => tents.forEach((tent) => tent.setHeight(height)));
}
