import { LayerColor, Mesh, Node, Texture2D } from 'copra';

export const [RED, GREEN, BLUE, WHITE, BLACK] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
  [0, 0, 0],
];

export function box([r, g, b, a], x = 0, y = 0, width = 200, height = width) {
  const node = new LayerColor({ r, g, b, a }, width, height);
  node.setPosition(x, y);
  return node;
}

/** Adds the children, and returns the parent. */
export function nest(parent, ...children) {
  for (const child of children) parent.addChild(child);
  return parent;
}

/** A fan of triangles. */
export class Disc extends Node {
  #mesh = new Mesh();

  constructor(x, y, radius) {
    super();
    this.setPosition(x, y);
    for (let i = 0; i < 90; i++) {
      const angle = (i / 45) * Math.PI;
      this.#mesh.addVertex(radius * Math.cos(angle), radius * Math.sin(angle));
      if (i > 1) this.#mesh.addTriangle(0, i - 1, i);
    }
  }

  draw(renderer, transform) {
    renderer.drawTriangles(this.#mesh, transform);
  }
}

/** Draws with a function. */
export class Custom extends Node {
  constructor(draw) {
    super();
    this.draw = draw;
  }
}

/** A hard-edged texture from rows of colours, top row first. */
export function textureOf(rows) {
  const data = Uint8Array.from(rows.flat().flatMap(([r, g, b, a = 255]) => [r, g, b, a]));
  const texture = new Texture2D({ width: rows[0].length, height: rows.length, data });
  texture.setAliasTexParameters();
  return texture;
}

export const inBox = (x, y, left, bottom, width, height = width) =>
  x > left && x < left + width && y > bottom && y < bottom + height;
export const inDisc = (x, y, middleX, middleY, radius) =>
  Math.hypot(x - middleX, y - middleY) < radius;

/** The pixels that differ from what geometry says, leaving out those that an edge passes through. */
export function wrongPixels({ width, height, at }, colorAt) {
  const wrong = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const expected = colorAt(x + 0.5, y + 0.5);
      const actual = at(x, y);
      if (expected.every((value, i) => Math.abs(value - actual[i]) <= 2)) continue;
      const nearby = [
        [0.3, 0.3],
        [0.3, 0.7],
        [0.7, 0.3],
        [0.7, 0.7],
      ];
      if (nearby.some(([dx, dy]) => String(colorAt(x + dx, y + dy)) !== String(expected))) continue;
      wrong.push(`(${x}, ${y}) is ${actual.join()} and not ${expected.join()}`);
    }
  }
  return wrong.slice(0, 3);
}
