/** One call opens the inspector. Pick a node, edit it, step frames, and record a run in which you tap the coins. */
import {
  assets,
  BlendFunc,
  ClippingRectangleNode,
  type Director,
  DrawNode,
  Label,
  LayerGradient,
  MoveBy,
  Node,
  Rect,
  RemoveSelf,
  RepeatForever,
  RotateBy,
  ScaleTo,
  Scene,
  Sequence,
  Sprite,
} from 'copra';
import { inspect } from 'copra/inspector';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

function add<T extends Node>(parent: Node, node: T, name: string, x = 0, y = 0): T {
  node.setPosition(x, y);
  parent.addChild(node, 0, name);
  return node;
}

function startGame(director: Director): void {
  const { random } = director;
  const scene = new Scene();
  add(scene, new LayerGradient({ r: 40, g: 56, b: 110 }, { r: 150, g: 96, b: 130 }), 'sky');
  add(scene, new DrawNode(), 'moon', 860, 570).drawDot({ x: 0, y: 0 }, 44, {
    r: 255,
    g: 240,
    b: 200,
  });
  const clouds = add(scene, new ClippingRectangleNode(new Rect(0, 380, 960, 200)), 'clouds');
  for (let x = 100; x < 960; x += 250)
    add(clouds, new Sprite('cloud.png'), 'cloud', x, random.range(400, 540)).setBlendFunc(
      BlendFunc.SCREEN,
    );

  const ship = add(scene, new Sprite('ship.png'), 'ship', 300, 160);
  ship.setScale(2);
  const sweep = new MoveBy(3, { x: 360, y: 0 });
  ship.runAction(new RepeatForever(new Sequence(sweep, sweep.reverse())));
  add(ship, new Sprite('star.png'), 'shield', 48, 116).runAction(
    new RepeatForever(new RotateBy(2, 360)),
  );

  const score = add(scene, new Label('0 coins'), 'score', 100, 600);
  score.setFontSize(32);
  const coins = add(scene, new Node(), 'coins');
  let taken = 0;
  function toss(): void {
    if (coins.getChildrenCount() >= 12) return;
    const coin = add(
      coins,
      new Sprite('coin_0.png'),
      'coin',
      random.range(60, 900),
      random.range(280, 400),
    );
    const unsubscribe = coin.on('tap', () => {
      unsubscribe();
      score.setString(`${++taken} coins`);
      coin.runAction(new Sequence(new ScaleTo(0.2, 0), new RemoveSelf()));
    });
  }
  coins.schedule(toss, 0.4);
  director.replaceScene(scene);
}

export default async function ({ director, panel }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));
  startGame(director);
  inspect(director, { startGame });

  panel.button('Open the inspector', () => inspect(director, { startGame }));
  panel.button('Add 100,000 nodes', () => {
    const dust = add(director.getRunningScene()!, new Node(), 'dust');
    for (let i = 0; i < 100_000; i++)
      add(dust, new Sprite('star.png'), `mote ${i}`, (i % 400) * 2.4, i / 1000).setScale(0.04);
  });
}
