/**
 * The inspector
 *
 * One call opens the inspector. Pick a node, edit it, step frames, and record a run in which you
 * tap the coins.
 */
import {
  assets,
  BlendFunc,
  Button,
  ClippingRectangleNode,
  Director,
  DrawNode,
  EaseSineInOut,
  HBox,
  Label,
  LayerGradient,
  MoveBy,
  Node,
  Rect,
  RemoveSelf,
  RepeatForever,
  ResolutionPolicy,
  RotateBy,
  ScaleTo,
  Scene,
  Sequence,
  setTheme,
  Sprite,
  Vec2,
  WebGLView,
} from 'copra';
import { inspect } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 420, height: 480 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

function add<T extends Node>(parent: Node, node: T, name: string, x = 0, y = 0): T {
  node.setPosition(x, y);
  parent.addChild(node, 0, name);
  return node;
}

/** The inspector calls this again for each recording and each playback. */
function startGame(): void {
  const { random } = director;
  const scene = new Scene();
  add(scene, new LayerGradient({ r: 40, g: 56, b: 110 }, { r: 150, g: 96, b: 130 }), 'sky');
  add(scene, new DrawNode(), 'moon', 350, 420).drawDot(Vec2.ZERO, 36, { r: 255, g: 240, b: 200 });
  const clouds = add(scene, new ClippingRectangleNode(new Rect(0, 300, 2000, 130)), 'clouds');
  for (let x = 80; x < 900; x += 220)
    add(clouds, new Sprite('cloud.png'), 'cloud', x, random.range(350, 390)).setBlendFunc(
      BlendFunc.SCREEN,
    );

  const ship = add(scene, new Sprite('ship.png'), 'ship', 80, 140);
  const sweep = new EaseSineInOut(new MoveBy(3, { x: 260, y: 0 }));
  ship.runAction(new RepeatForever(new Sequence(sweep, sweep.reverse())));
  add(ship, new Sprite('star.png'), 'shield', 100, 70).runAction(
    new RepeatForever(new RotateBy(2, 360)),
  );

  const score = add(scene, new Label('0 coins', 'sans-serif', 32), 'score', 80, 445);
  const coins = add(scene, new Node(), 'coins');
  let taken = 0;
  coins.schedule(() => {
    if (coins.getChildrenCount() >= 8) return;
    const coin = add(
      coins,
      new Sprite('coin_0.png'),
      'coin',
      random.range(40, 380),
      random.range(220, 310),
    );
    const unsubscribe = coin.on('tap', () => {
      unsubscribe();
      score.setString(`${++taken} coins`);
      coin.runAction(new Sequence(new ScaleTo(0.2, 0), new RemoveSelf()));
    });
  }, 0.4);

  const buttons = add(scene, new HBox(), 'buttons', 12, 12);
  buttons.setSpacing(12);
  add(buttons, Button.createWithTitle('Inspect', open), 'inspect');
  const crowd = Button.createWithTitle('+100,000', () => {
    crowd.setEnabled(false);
    const dust = add(scene, new Node(), 'dust');
    for (let i = 0; i < 100_000; i++)
      add(dust, new Sprite('star.png'), `mote ${i}`, (i % 400) * 2.4, 80 + i / 4000).setScale(0.04);
  });
  add(buttons, crowd, 'crowd');
  director.replaceScene(scene);
}

function open(): void {
  inspect(director, { startGame });
}

setTheme({ fontSize: 22 });
startGame();
open();
