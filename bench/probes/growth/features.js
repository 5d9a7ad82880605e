// The node types beyond sprites.
import { flat, idle, many, placeOf, sized, so } from './props.js';

const WORDS = 'the quick brown fox jumps over a lazy dog'.split(' ');

export function featureJobs(c, { director, sheet, frames, sprite, add, crowd, each, move }) {
  const { RED } = c.Color3B;
  const bitmapFont = c.BitmapFont.fromCharMap(sheet, 8, 8, ' ');
  const fonts = { system: 'sans-serif', bitmap: bitmapFont };
  const holding = (node) => so(node, () => node.addChild(sprite()));
  const dot = () => so(new c.DrawNode(), (node) => node.drawDot(c.Vec2.ZERO, 9, RED));

  const labelJobs = Object.entries(fonts).flatMap(([kind, font]) => {
    const label = (i) => new c.Label(`Score ${i}`, font, 12);
    const long = (count) => {
      const text = many(count, (i) => WORDS[i % 9]).join(' ');
      const node = add(so(label(0), (made) => made.setMaxLineWidth(900)));
      return (round) => node.setString(`${round} ${text}`);
    };
    const rebuilt = (count) => {
      const parent = add(new c.Node());
      return () => {
        parent.removeAllChildren();
        crowd(count, label, parent);
      };
    };
    return [
      [`labels, ${kind}, moving`, sized(400, each(move, label))],
      [
        `labels, ${kind}, changing`,
        sized(
          400,
          each((node, n) => node.setString(n), label),
        ),
      ],
      [`labels, ${kind}, built`, sized(200, rebuilt)],
      [`label, ${kind}, of many words`, sized(400, long)],
    ];
  });

  async function tileLayer(cells) {
    const [width, height] = [100, cells / 100];
    const cut = { tilewidth: 16, tileheight: 16 };
    const layers = [
      { type: 'tilelayer', name: 'a', width, height, data: many(cells, (i) => 1 + (i % 8)) },
    ];
    const json = {
      width,
      height,
      ...cut,
      layers,
      tilesets: [{ firstgid: 1, image: 'a.tga', ...cut }],
    };
    // A grey TGA of 128 × 16 pixels.
    const header = [0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 16, 0, 8, 0];
    const image = Uint8Array.from([...header, ...many(128 * 16, () => 200)]);
    const store = new c.AssetStore();
    await store.load([new File([JSON.stringify(json)], 'a.json'), new File([image], 'a.tga')]);
    return add(new c.TMXTiledMap(store.get('tile map', 'a.json'))).getLayer('a');
  }

  const tiles = (large, act) =>
    sized(large, async (cells) => {
      const layer = await tileLayer(cells);
      return (round) => act(layer, round, cells);
    });
  const cellOf = (i) => ({ x: i % 100, y: Math.floor(i / 100) });

  const emitter = (maxParticles) =>
    new c.ParticleSystemQuad({
      maxParticles,
      emissionRate: Infinity,
      life: 1,
      lifeVar: 0.9,
      speed: 99,
    });

  /** A moving crowd inside one node. */
  const inside = (make) => (count) => {
    const { nodes } = crowd(count, sprite, add(make()));
    return (round) => nodes.forEach((node, i) => move(node, i + round));
  };

  /** Bodies in rows of 100, too far apart to touch. */
  function bodies(count) {
    c.PhysicsWorld.of(director.getRunningScene()).setSleepEnabled(false);
    const { nodes, parent } = crowd(count);
    nodes.forEach((node, i) => {
      node.setPosition((i % 100) * 20, Math.floor(i / 100) * 20);
      node.setPhysicsBody(c.PhysicsBody.createCircle(4));
    });
    return { nodes, parent, world: c.PhysicsWorld.of(director.getRunningScene()) };
  }
  const physics = (act) =>
    sized(500, (count) => {
      const made = bodies(count);
      return (round) => act(made, round);
    });

  return {
    ...Object.fromEntries(labelJobs),
    'label, letters moving': sized(400, (count) => {
      const label = add(new c.Label('a'.repeat(count), bitmapFont, 12));
      label.setMaxLineWidth(900);
      return (round) => many(count, (i) => label.getLetter(i).setRotation(round));
    }),
    'particles of one emitter': sized(10_000, (count) => so(idle, () => add(emitter(count)))),
    'particle emitters': sized(
      200,
      each(move, () => emitter(20)),
    ),
    'tile map, scrolling': flat(tiles(40_000, (layer, round) => layer.setPositionX(-round * 5))),
    'tile map, one cell edited': flat(
      tiles(40_000, (layer, round, cells) => layer.setTileGID(1 + (round % 7), cellOf(cells - 1))),
    ),
    'tile map, every cell edited': tiles(4000, (layer, round, cells) => {
      for (let i = 0; i < cells; i++) layer.setTileGID(1 + ((i + round) % 8), cellOf(i));
    }),
    'tile map, zoomed out': tiles(10_000, (layer, round) => layer.setScale(0.03 + round / 1e4)),
    'shapes in one node': sized(400, (count) => {
      const node = add(new c.DrawNode());
      return (round) => {
        node.clear();
        for (let i = 0; i < count; i++) node.drawCircle(placeOf(i + round), 9, RED);
      };
    }),
    'shapes, added one at a time': flat(
      sized(1000, (count) => {
        const node = add(new c.DrawNode());
        const draw = (n) => node.drawSegment(placeOf(n), placeOf(n + 1), 1, RED);
        many(count, draw);
        return (round) => draw(round);
      }),
    ),
    'shape nodes': sized(1000, each(move, dot)),
    'colour layers': each(move, () => new c.LayerColor(RED, 9, 9)),
    gradients: sized(
      1000,
      each(
        (node, n) => node.setContentSize(9, 9 + (n % 9)),
        () => new c.LayerGradient(RED),
      ),
    ),
    'nine-slices': sized(
      1000,
      each(
        (node, n) => node.setContentSize(30, 30 + (n % 9)),
        () => new c.Scale9Sprite(frames[0]),
      ),
    ),
    'tiling sprites': sized(
      1000,
      each(move, () => new c.TilingSprite(frames[0], { width: 20, height: 20 })),
    ),
    'progress timers': sized(
      1000,
      each(
        (node, n) => node.setPercentage(n % 100),
        () => new c.ProgressTimer(sprite()),
      ),
    ),
    'motion streaks': sized(
      200,
      each(move, () => new c.MotionStreak(0.1, 1, 4)),
    ),
    meshes: sized(
      400,
      each(
        (node, n) => node.setVertexPosition(0, n % 5, 0),
        () => c.MeshNode.createGrid(frames[0], 3, 3),
      ),
    ),
    parallax(count) {
      const node = add(new c.ParallaxNode());
      many(count, (i) => node.addChild(sprite(i), 0, { x: (i % 9) / 9, y: 0 }, placeOf(i)));
      return (round) => node.setPositionX(round);
    },
    camera(count) {
      const { parent } = crowd(count);
      const camera = so(new c.Camera(), (node) => parent.addChild(node));
      return (round) => camera.setPosition(round * 9, 300);
    },
    'clip around a crowd': inside(() => new c.ClippingNode(dot())),
    'clips, rectangular': sized(
      200,
      each(move, () => holding(new c.ClippingRectangleNode(new c.Rect(0, 0, 5, 5)))),
    ),
    'clips, by stencil': sized(
      200,
      each(move, () => holding(new c.ClippingNode(dot()))),
    ),
    'effect around a crowd': inside(() => new c.EffectNode(new c.BlurEffect(2))),
    effects: sized(
      40,
      each(move, () => holding(new c.EffectNode(new c.BlurEffect(2)))),
    ),
    'grid of many cells': sized(2000, (count) => {
      const grid = add(holding(new c.NodeGrid()));
      grid.runAction(new c.Waves(1000, new c.Size(100, count / 100), 999, 4, true, true));
      return idle;
    }),
    'render texture of a crowd'(count) {
      const canvas = add(new c.RenderTexture(960, 640));
      const { parent } = crowd(count, sprite, new c.Node());
      return () => canvas.paint(parent);
    },
    'render texture, stamped': sized(200, (count) => {
      const canvas = add(new c.RenderTexture(960, 640));
      const brush = sprite();
      return () => many(count, (i) => canvas.paint(so(brush, () => move(brush, i))));
    }),
    'render textures': sized(
      20,
      each(
        (node) => node.paint(sprite()),
        () => new c.RenderTexture(16, 16),
      ),
    ),
    'physics, falling': physics(idle),
    'physics, bodies replaced': physics(({ nodes }) => {
      for (const node of nodes) node.setPhysicsBody(c.PhysicsBody.createCircle(4));
    }),
    'physics, nodes moved': physics(({ nodes }) => nodes.forEach((node) => node.x++)),
    'physics, parent moved': physics(({ parent }) => parent.x++),
    'physics, a ray for each': physics(({ nodes, world }) => {
      for (const { x, y } of nodes) world.rayCast(idle, { x: x - 9, y }, { x, y });
    }),
    'physics, joints replaced': physics(({ nodes, world }) => {
      world.removeAllJoints();
      for (let i = 1; i < nodes.length; i += 2) {
        const pair = [nodes[i - 1].getPhysicsBody(), nodes[i].getPhysicsBody()];
        world.addJoint(new c.PhysicsJointDistance(...pair, c.Vec2.ZERO, c.Vec2.ZERO));
      }
    }),
  };
}
