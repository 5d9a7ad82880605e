/**
 * Animation events and hit boxes
 *
 * An Aseprite sheet names the frames that hit, and has a slice for the reach of the blade. Each
 * fighter hears only its own frames.
 */
import {
  Animate,
  AnimateWithEvents,
  assets,
  CallFunc,
  Director,
  DrawNode,
  FadeOut,
  getSlice,
  Label,
  MoveBy,
  type Point,
  RemoveSelf,
  RepeatForever,
  Scene,
  Sequence,
  Spawn,
  Speed,
  Sprite,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!, { pixelArt: true });
const director = new Director({ view, designSize: { width: 720, height: 480 } });
director.setClearColor({ r: 44, g: 84, b: 72 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load('art/wicklight/hero.json');

function shout(at: Point): void {
  const label = new Label('Hit!', 'sans-serif', 40);
  label.setColor({ r: 255, g: 214, b: 100 });
  label.setPosition(at);
  const drift = new Spawn(new MoveBy(0.9, { x: 0, y: 140 }), new FadeOut(0.9));
  label.runAction(new Sequence(drift, new RemoveSelf()));
  scene.addChild(label);
}

['down', 'side', 'up'].forEach((way, i) => {
  const [fighter, reach] = [new Sprite(), new DrawNode()];
  fighter.setPosition([130, 320, 590][i], 220);
  fighter.setScale(6);
  fighter.addChild(reach, -1);
  scene.addChild(fighter);

  const swing = new AnimateWithEvents(`swing-${way}`).onFrame('hit', () => {
    const { rect } = getSlice(fighter, 'blade')!;
    const corner = { x: rect.getMaxX(), y: rect.getMaxY() };
    reach.drawSolidRect(rect.origin, corner, { r: 255, g: 60, b: 90, a: 110 });
    shout(fighter.convertToWorldSpace({ x: rect.getMidX(), y: 36 }));
  });
  const round = new Sequence(swing, new CallFunc(() => reach.clear()), new Animate(`walk-${way}`));
  fighter.runAction(new Speed(new RepeatForever(round), 0.2 + i * 0.35));
});
