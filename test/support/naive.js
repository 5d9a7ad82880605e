// What a frame should draw, worked out from the public getters alone: no cache, no shortcut.
import { Mat4 } from 'copra';
import { expect } from 'vitest';

const radians = (degrees) => (degrees * Math.PI) / 180;

function localMatrix(node) {
  const anchor = node.getAnchorPointInPoints();
  const { x, y, z } = node.getPosition3D();
  const ignored = Number(node.isIgnoreAnchorPointForPosition());
  const [turnX, turnY] = [radians(node.getRotationSkewX()), radians(node.getRotationSkewY())];
  const [skewX, skewY] = [radians(node.getSkewX()), radians(node.getSkewY())];
  const linear = (a, b, c, d) => Mat4.fromAffine({ a, b, c, d, tx: 0, ty: 0 });
  const tilt = Mat4.createRotationY(radians(node.getRotation3D().y)).multiply(
    Mat4.createRotationX(radians(node.getRotation3D().x)),
  );
  const unanchor = Mat4.createTranslation(-anchor.x, -anchor.y);
  const skewed = skewX !== 0 || skewY !== 0;
  const placed = [
    Mat4.createTranslation(x + ignored * anchor.x, y + ignored * anchor.y, z),
    linear(Math.cos(turnY), -Math.sin(turnY), Math.sin(turnX), Math.cos(turnX)),
    Mat4.createScale(node.getScaleX(), node.getScaleY(), node.getScaleZ()),
    ...(skewed ? [tilt, linear(1, Math.tan(skewY), Math.tan(skewX), 1)] : [unanchor, tilt]),
  ].reduce((product, factor) => product.multiply(factor));
  const anchored = skewed ? new Mat4(placed.multiply(unanchor).m.with(14, z)) : placed;
  return anchored.multiply(node.getAdditionalTransform() ?? Mat4.IDENTITY);
}

function quadOf(node, world, [r, g, b, a]) {
  const frame = node.getSpriteFrame();
  const { rect, offset, originalSize } = frame;
  const { width, height } = node.getContentSize();
  const left = (originalSize.width - rect.width) / 2 + offset.x;
  const bottom = (originalSize.height - rect.height) / 2 + offset.y;
  const points = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].map(([u, v]) => {
    const x = (left + u * rect.width) / originalSize.width;
    const y = (bottom + v * rect.height) / originalSize.height;
    return world.transformPoint({
      x: width * (node.isFlippedX() ? 1 - x : x),
      y: height * (node.isFlippedY() ? 1 - y : y),
    });
  });
  return {
    node,
    frame,
    points,
    blend: node.getBlendFunc(),
    color: [r * a, g * a, b * a, a].map((value) => value * 255),
  };
}

const byGlobalZ = (entries) =>
  entries
    .toSorted((p, q) => p.node.getGlobalZOrder() - q.node.getGlobalZOrder())
    .flatMap((entry) => entry.quads ?? entry);

/**
 * The sprites of a scene, back to front.
 * @param isScope Whether global z sorts a node's subtree apart, and then that as a whole.
 */
export function naiveFrame(scene, isScope = () => false) {
  let quads = [];
  function visit(node, parentWorld, inherited) {
    if (!node.isVisible()) return;
    if (!isScope(node)) return visitPlain(node, parentWorld, inherited);
    const outer = quads;
    quads = [];
    visitPlain(node, parentWorld, inherited);
    quads = [...outer, { node, quads: byGlobalZ(quads) }];
  }
  function visitPlain(node, parentWorld, inherited) {
    const world = parentWorld.multiply(localMatrix(node));
    const { r, g, b } = node.getColor();
    const tint = [r, g, b, node.getOpacity()].map((value, i) => (value / 255) * inherited[i]);
    const passed = tint.map((value, i) =>
      (i < 3 ? node.isCascadeColorEnabled() : node.isCascadeOpacityEnabled()) ? value : 1,
    );
    const children = node
      .getChildren()
      .toSorted(
        (p, q) =>
          p.getLocalZOrder() - q.getLocalZOrder() || p.getOrderOfArrival() - q.getOrderOfArrival(),
      );
    for (const child of children) if (child.getLocalZOrder() < 0) visit(child, world, passed);
    if (node.getSpriteFrame?.()) quads.push(quadOf(node, world, tint));
    for (const child of children) if (child.getLocalZOrder() >= 0) visit(child, world, passed);
  }
  visit(scene, Mat4.IDENTITY, [1, 1, 1, 1]);
  return byGlobalZ(quads);
}

function isOffScreen({ points }, { width, height }) {
  const all = (test) => points.every(test);
  return (
    all((p) => p.z === 0) &&
    (all((p) => p.x < 1) ||
      all((p) => p.y < 1) ||
      all((p) => p.x > width - 1) ||
      all((p) => p.y > height - 1))
  );
}

/** The two agree, but for quads that are out of sight, which the engine may leave out. */
export function expectSameFrame(drawn, naive, size) {
  const shown = new Set(drawn.map(({ node }) => node));
  const expected = naive.filter((quad) => shown.has(quad.node) || !isOffScreen(quad, size));
  expect(drawn.length, 'quads drawn').toBe(expected.length);
  drawn.forEach(({ node, frame, points, color, blend }, i) => {
    const quad = expected[i];
    const near = (p, q) =>
      Math.hypot(p.x - q.x, p.y - q.y, p.z - q.z) <= 0.05 + 1e-5 * Math.hypot(q.x, q.y);
    const problem =
      (node !== quad.node && 'order') ||
      ((frame !== quad.frame || blend !== quad.blend) && 'look') ||
      (!points.every((point, corner) => near(point, quad.points[corner])) && 'place') ||
      (![color.r, color.g, color.b, color.a].every(
        (value, c) => Math.abs(value - quad.color[c]) <= 1,
      ) &&
        'colour');
    if (problem) expect.fail(`quad ${i}, ${node.getDescription()}, has the wrong ${problem}`);
  });
}
