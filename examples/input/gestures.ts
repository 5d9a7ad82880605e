/**
 * Tap, drag and hover
 *
 * Drag the cards, tap them to turn them, and use the wheel to size them. The strip below takes
 * over a drag that starts on one of its buttons.
 */
import {
  assets,
  clamp,
  Color3B,
  Director,
  EaseBackOut,
  Label,
  LayerColor,
  Node,
  Rect,
  ResolutionPolicy,
  RotateBy,
  Scale9Sprite,
  Scene,
  Sprite,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 640, height: 640 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const THINGS = ['heart', 'star', 'gem', 'hero', 'enemy'];
const status = new Label('Tap, drag or hover', 'sans-serif', 26);
status.setPositionNormalized({ x: 0.5, y: 0.3 });
scene.addChild(status);

function tile(i: number, width: number, height: number): Node {
  const plate = new Scale9Sprite('panel.png', new Rect(28, 28, 40, 40));
  plate.setContentSize(width, height);
  const picture = new Sprite(`${THINGS[i % THINGS.length]}.png`);
  picture.setPosition(width / 2, height / 2);
  picture.setScale(width / 100);
  plate.addChild(picture);
  return plate;
}

const hand = new Node();
hand.setPositionNormalized({ x: 0.5, y: 0.7 });
scene.addChild(hand, 1);

let top = 0;
for (let i = 0; i < 5; i++) {
  const card = tile(i, 140, 200);
  card.setPosition((i - 2) * 108, (i - 2) ** 2 * -14);
  card.setRotation((i - 2) * 12);
  card.on('enter', () => card.setColor({ r: 255, g: 220, b: 160 }));
  card.on('leave', () => card.setColor(Color3B.WHITE));
  card.on('press', () => card.setLocalZOrder(++top));
  card.on('tap', () => card.runAction(new EaseBackOut(new RotateBy(0.3, 30))));
  card.on('drag', ({ delta }) => card.setPosition(card.getPosition().add(delta)));
  card.on('wheel', ({ delta }) => card.setScale(clamp(card.getScale() * 0.999 ** delta.y, 0.5, 2)));
  hand.addChild(card);
}

const strip = new LayerColor({ r: 34, g: 40, b: 60 }, 20 * 120 + 20, 140);
strip.on('drag', ({ delta }) => {
  const hidden = strip.getContentSize().width - scene.getContentSize().width;
  strip.x = Math.min(0, Math.max(strip.x + delta.x, -hidden));
});
scene.addChild(strip);
for (let i = 0; i < 20; i++) {
  const button = tile(i, 100, 100);
  button.setPosition(70 + i * 120, 70);
  button.on('press', () => button.setScale(0.85));
  button.on('release', () => button.setScale(1));
  button.on('cancel', () => button.setScale(1));
  button.on('tap', () => status.setString(`Button ${i + 1} was tapped`));
  strip.addChild(button);
}
