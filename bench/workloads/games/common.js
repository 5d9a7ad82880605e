/** Adds a node at a place in its parent, and returns it. */
export function put(kit, parent, node, x = 0, y = 0) {
  kit.move(node, x, y);
  kit.add(parent, node);
  return node;
}

/** Goes from 0 to `range` and back as `distance` grows. */
export const bounce = (distance, range) => range - Math.abs((distance % (2 * range)) - range);
