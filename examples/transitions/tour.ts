/** Each scene gives way to the next through a transition. Both keep running meanwhile. */
import * as copra from 'copra';
import { LayerColor, RepeatForever, RotateBy, Scene } from 'copra';
import type { Setup } from '../gallery/example.ts';

const classes = { ...copra };
const KINDS = [
  'ZoomFlipX',
  'PageTurn',
  'SlideInR',
  'CrossFade',
  'FadeTR',
  'ProgressRadialCW',
  'SplitRows',
  'TurnOffTiles',
  'Fade',
  'FlipY',
  'JumpZoom',
  'MoveInT',
  'RotoZoom',
  'ZoomFlipAngular',
  'ShrinkGrow',
  'FlipX',
  'SlideInB',
  'FlipAngular',
  'MoveInL',
  'ZoomFlipY',
  'ProgressInOut',
  'FadeUp',
  'SplitCols',
  'ProgressHorizontal',
  'FadeBL',
  'ProgressRadialCCW',
  'ProgressOutIn',
  'FadeDown',
  'ProgressVertical',
] as const;
const COLORS = [
  { r: 60, g: 110, b: 200 },
  { r: 215, g: 95, b: 80 },
  { r: 60, g: 160, b: 110 },
];

function decorate(scene: Scene, count: number): Scene {
  scene.addChild(new LayerColor(COLORS[count % COLORS.length]));
  // The row runs off both sides, as a level does.
  for (let x = -440; x < 1400; x += 200) {
    const tile = new LayerColor({ r: 245, g: 240, b: 225 }, 110, 110);
    tile.setPosition(x, 265 + x / 6 - 80);
    tile.runAction(new RepeatForever(new RotateBy(4, 360)));
    scene.addChild(tile);
  }
  return scene;
}

export default function ({ director, scene, panel }: Setup): void {
  const say = panel.text();
  let chosen: (typeof KINDS)[number] | 'each in turn' = 'each in turn';
  let count = 0;

  function next(): void {
    const kind = chosen === 'each in turn' ? KINDS[count % KINDS.length] : chosen;
    const coming = decorate(new Scene(), ++count);
    coming.scheduleOnce(next, 2.4);
    director.replaceScene(new classes[`Transition${kind}`](1.4, coming));
    say(`Transition${kind}`);
  }

  panel.choice('transition', ['each in turn', ...KINDS], (kind) => (chosen = kind));
  decorate(scene, 0);
  next();
}
