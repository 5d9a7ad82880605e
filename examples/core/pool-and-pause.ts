/**
 * Pools and pausing
 *
 * A fountain takes its treasure from a pool, and builds no more than it needs. One call pauses the
 * whole fountain, while the rest of the scene goes on.
 */
import {
  assets,
  CallFunc,
  Director,
  EaseIn,
  FadeOut,
  JumpBy,
  Label,
  Node,
  NodePool,
  pauseTree,
  RepeatForever,
  resumeTree,
  RotateBy,
  RotateTo,
  Scene,
  Sequence,
  Spawn,
  Sprite,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 640, height: 640 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });
const { random } = director;

const fountain = new Node();
fountain.setPosition(320, 150);
const chest = new Sprite('crate.png');
chest.setPosition(320, 140);
chest.setScale(1.6);
chest.runAction(new RepeatForever(new Sequence(new RotateTo(0.15, 4), new RotateTo(0.15, -4))));
const count = new Label('', 'sans-serif', 28);
count.setPosition(320, 45);
for (const node of [fountain, chest, count]) scene.addChild(node);

let [built, launched] = [0, 0];
const pool = new NodePool(() => {
  built++;
  return new Sprite(random.pick(['coin_0.png', 'star.png', 'gem.png', 'heart.png']));
});

fountain.schedule(() => {
  // It faded out in its last life. The pool has made it opaque again.
  const treasure = pool.get();
  treasure.setPosition(0, 0);
  const flight = new Spawn(
    new JumpBy(1.5, { x: random.range(-290, 290), y: 0 }, random.range(220, 450), 1),
    new RotateBy(1.5, random.range(-360, 360)),
    new EaseIn(new FadeOut(1.5), 6),
  );
  treasure.runAction(new Sequence(flight, new CallFunc(() => pool.put(treasure))));
  fountain.addChild(treasure);
  count.setString(`${++launched} launched, ${built} built`);
}, 0.025);

const panel = new ControlPanel(director);
panel.toggle('Pause the fountain', false, (on) => (on ? pauseTree : resumeTree)(fountain));
