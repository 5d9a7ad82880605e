/**
 * Sorting by y
 *
 * In a `YSortNode`, what stands lower on the screen is drawn in front. Anchor each actor at its
 * feet.
 */
import {
  assets,
  Director,
  ResolutionPolicy,
  Scene,
  Sprite,
  Vec2,
  WebGLView,
  YSortNode,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 600, height: 600 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 150, g: 205, b: 120 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const field = new YSortNode();
field.setPositionNormalized({ x: 0.5, y: 0.42 });
scene.addChild(field);

function add(picture: string, scale: number): Sprite {
  const sprite = new Sprite(picture);
  sprite.setAnchorPoint(0.5, 0.08);
  sprite.setScale(scale);
  field.addChild(sprite);
  return sprite;
}

// A turn of 2.4 radians from each tree to the next spreads them evenly.
for (let i = 0; i < 44; i++) {
  const tree = add('tree.png', director.random.range(1, 1.4));
  tree.setPosition(Vec2.forAngle(i * 2.4).scale(90 * Math.sqrt(i)));
}

for (let i = 0; i < 14; i++) {
  const walker = add('hero.png', 1.1);
  const [radius, speed] = [110 + i * 16, i % 2 ? 0.3 : -0.3];
  let angle = i * 2.4;
  walker.schedule((dt) => {
    angle += speed * dt;
    walker.setPosition(radius * Math.cos(angle), 0.8 * radius * Math.sin(angle));
    walker.setRotation(6 * Math.sin(angle * 40));
    walker.setFlippedX(speed * Math.sin(angle) > 0);
  });
}
