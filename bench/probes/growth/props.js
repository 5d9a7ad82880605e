// What the jobs are built from.

/** A job whose middle size is not the usual 4,000. */
export const sized = (large, job) => Object.assign(job, { large });

/** A job that should cost the same at every size. */
export const flat = (job) => Object.assign(job, { flat: true });

export const after = (prepare, act) => Object.assign(act, { prepare });

export const idle = () => {};

/** Returns `thing` after `prepare` has had it. */
export function so(thing, prepare) {
  prepare(thing);
  return thing;
}

export const many = (length, make) => Array.from({ length }, (_, i) => make(i));

/** A whole number below `range` that jumps about as `n` counts up. */
export const scatter = (n, range) => (n * 7919) % range;

export const placeOf = (n) => ({ x: scatter(n, 953), y: (n * 104_729) % 631 });

export function propsFor(c, director) {
  const texture = (width = 8, height = width) =>
    new c.Texture2D({ width, height, data: new Uint8Array(width * height * 4).fill(255) });
  const sheet = texture(128, 64);
  const frames = many(8, (i) => new c.SpriteFrame(sheet, new c.Rect(i * 8, 0, 8, 8 + (i % 2))));
  const sprite = (i = 0) => new c.Sprite(frames[i % 8]);
  const add = (node) => so(node, () => director.getRunningScene().addChild(node));

  /** Nodes all over the screen, under one parent. */
  function crowd(count, make = sprite, parent = add(new c.Node())) {
    const nodes = many(count, make);
    nodes.forEach((node, i) => {
      node.setPosition(placeOf(i));
      parent.addChild(node);
    });
    return { nodes, parent };
  }

  /** A job that does one thing to every node of a crowd. `n` differs by node and by round. */
  const each = (act, make) => (count) => {
    const { nodes, parent } = crowd(count, make);
    return (round) => nodes.forEach((node, i) => act(node, i + round, parent));
  };

  /** Sprites that `prepare` has had. */
  const sprites = (prepare) => (i) => so(sprite(i), (node) => prepare(node, i));
  const move = (node, n) => node.setPositionX(scatter(n, 953));

  return { director, texture, sheet, frames, sprite, sprites, add, crowd, each, move };
}
