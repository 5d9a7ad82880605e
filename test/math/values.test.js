import { Color3B, Color4B, Mat4, Random, Rect, Size, Vec2 } from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test('vector arithmetic returns new values, and takes any {x, y}', () => {
  const v = new Vec2(3, 4);
  expect(v.add({ x: 1, y: 1 }).subtract({ x: 2, y: 0 }).scale(2)).toEqual({ x: 4, y: 10 });
  expect([
    v.length(),
    v.distance({ x: 3, y: 0 }),
    v.dot(v.getPerp()),
    v.cross(v.getPerp()),
  ]).toEqual([5, 4, 0, 25]);
  expect(v.getNormalized()).toEqual({ x: 0.6, y: 0.8 });
  expect(Vec2.ZERO.getNormalized()).toEqual({ x: 0, y: 0 });
  expect(v.rotateByAngle({ x: 3, y: 0 }, Math.PI / 2).equals({ x: -1, y: 0 }, 1e-12)).toBe(true);
  expect(v).toEqual({ x: 3, y: 4 });
});

test('the edges of a rectangle count as inside it', () => {
  const rect = new Rect(0, 0, 10, 10);
  expect([10, 10.1].map((x) => rect.containsPoint({ x, y: 0 }))).toEqual([true, false]);
  expect([10, 10.1].map((x) => rect.intersectsRect(new Rect(x, 0, 5, 5)))).toEqual([true, false]);
  expect([5, 4.9].map((radius) => rect.intersectsCircle({ x: 13, y: 14 }, radius))).toEqual([
    true,
    false,
  ]);
  expect(rect.unionWithRect(new Rect(-5, 5, 1, 20))).toEqual(new Rect(-5, 0, 15, 25));
  expect(rect.size.scale(2).subtract(new Size(1, 2))).toEqual({ width: 19, height: 18 });
});

test('colours multiply and mix in whole channels', () => {
  expect(Color3B.fromHex(0xff8000).multiply({ r: 128, g: 128, b: 128 })).toEqual({
    r: 128,
    g: 64,
    b: 0,
  });
  expect(Color3B.BLACK.lerp(Color3B.WHITE, 0.5)).toEqual({ r: 128, g: 128, b: 128 });
});

test('a matrix times its inverse is the identity', () => {
  const angle = fc.integer({ min: -8, max: 8 }).map((eighths) => (eighths * Math.PI) / 8);
  const factor = fc.oneof(
    angle.map((radians) => Mat4.createRotationX(radians)),
    angle.map((radians) => Mat4.createRotationY(radians)),
    angle.map((radians) => Mat4.createRotationZ(radians)),
    fc.integer({ min: 1, max: 4 }).map((n) => Mat4.createScale(n, -1 / n, 2)),
    fc.integer({ min: -99, max: 99 }).map((n) => Mat4.createTranslation(n, 2 * n, 3)),
  );
  fc.assert(
    fc.property(fc.array(factor, { maxLength: 6 }), (factors) => {
      const matrix = factors.reduce((product, next) => product.multiply(next), Mat4.IDENTITY);
      return matrix.multiply(matrix.getInversed()).equals(Mat4.IDENTITY, 1e-8);
    }),
    { seed: 1 },
  );
  expect(Mat4.createScale(0, 1).getInversed().m.every(Number.isNaN)).toBe(true);
});

test('a seed gives one sequence, spread evenly over the whole range', () => {
  const roll = (seed) => {
    const random = new Random(seed);
    return Array.from({ length: 6000 }, () => random.integer(1, 6));
  };
  expect(roll(7)).toEqual(roll(7));
  expect(roll(7)).not.toEqual(roll(8));
  const counts = [1, 2, 3, 4, 5, 6].map((face) => roll(7).filter((value) => value === face).length);
  expect(counts.filter((count) => Math.abs(count - 1000) < 120)).toHaveLength(6);
});

test('every named colour has an opaque twin with four channels', () => {
  const named = Object.keys(Color3B);
  expect(named).toContain('WHITE');
  for (const name of named) expect(Color4B[name]).toEqual({ ...Color3B[name], a: 255 });
});
