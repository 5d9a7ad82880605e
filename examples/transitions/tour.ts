/**
 * Scene transitions
 *
 * Each scene gives way to the next through a transition. Both keep running meanwhile.
 */
import * as copra from 'copra';
import { assets, Director, Label, RepeatForever, RotateBy, Scene, Sprite, WebGLView } from 'copra';
import { ControlPanel } from 'copra/inspector';

const classes = { ...copra };
// prettier-ignore
const KINDS = [
  'ZoomFlipX', 'FadeTR', 'PageTurn', 'SlideInR', 'CrossFade', 'ProgressRadialCW', 'SplitRows',
  'TurnOffTiles', 'Fade', 'FlipY', 'JumpZoom', 'MoveInT', 'RotoZoom', 'ZoomFlipAngular',
  'ShrinkGrow', 'FlipX', 'SlideInB', 'FlipAngular', 'MoveInL', 'ZoomFlipY', 'ProgressInOut',
  'FadeUp', 'SplitCols', 'ProgressHorizontal', 'FadeBL', 'ProgressRadialCCW', 'ProgressOutIn',
  'FadeDown', 'ProgressVertical',
] as const;
const PICTURES = ['art/views/dusk.webp', 'art/views/noon.webp', 'art/views/night.webp'];

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 480 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
await assets.load([...PICTURES, { name: 'art/core/sprites@3x.plist', resolution: 3 }]);

let chosen: (typeof KINDS)[number] | 'Each in turn' = 'Each in turn';
let count = 0;

function makeScene(title: string, seconds: number): Scene {
  const picture = new Sprite(PICTURES[count % PICTURES.length]);
  picture.setContentSize(720, 480);
  picture.setPosition(360, 240);
  const star = new Sprite('star.png');
  star.setPosition(360, 390);
  star.runAction(new RepeatForever(new RotateBy(3, 360)));
  const label = new Label(title, 'sans-serif', 36);
  label.enableOutline({ r: 20, g: 24, b: 60 }, 3);
  label.setPosition(360, 60);

  const scene = new Scene();
  for (const node of [picture, star, label]) scene.addChild(node);
  scene.scheduleOnce(next, seconds);
  return scene;
}

function next(): void {
  const kind = chosen === 'Each in turn' ? KINDS[count % KINDS.length] : chosen;
  count++;
  director.replaceScene(new classes[`Transition${kind}`](1.4, makeScene(`Transition${kind}`, 2.4)));
}

director.runWithScene(makeScene('Transitions', 0));
new ControlPanel(director).choice(
  'Transition',
  ['Each in turn', ...KINDS],
  (kind) => (chosen = kind),
);
