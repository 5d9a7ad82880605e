/**
 * Motion streaks
 *
 * A `MotionStreak` leaves a fading ribbon wherever it is moved, and its children travel at its
 * head. Drag to lead one yourself.
 */
import {
  assets,
  BlendFunc,
  Color3B,
  Director,
  MotionStreak,
  Scene,
  Sprite,
  type Vec2,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 600 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const streaks = [0xf2695c, 0x5fd3a0, 0x5aa2f5].map((hex) => {
  const streak = new MotionStreak(1.4, 3, 36, Color3B.fromHex(hex));
  streak.setBlendFunc(BlendFunc.SCREEN);
  streak.addChild(new Sprite('star.png'));
  scene.addChild(streak);
  return streak;
});

let finger: Vec2 | null = null;
scene.on('move', ({ location }) => (finger = location));
scene.on('release', () => (finger = null));
scene.on('cancel', () => (finger = null));

let time = 0;
scene.schedule((dt) => {
  time += dt;
  streaks.forEach((streak, i) => {
    const phase = time * 1.6 + i * 2.1;
    const orbit = { x: 360 + 300 * Math.cos(phase), y: 300 + 220 * Math.sin(2 * phase) };
    streak.setPosition((i === 0 && finger) || orbit);
  });
});

const panel = new ControlPanel(director);
panel.slider('Stroke', 2, 80, 36, (width) => streaks.forEach((streak) => streak.setStroke(width)));
