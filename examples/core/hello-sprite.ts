/**
 * Hello sprite
 *
 * Load a picture, put it in a scene and give it something to do. Tap the rocket.
 */
import {
  assets,
  Director,
  EaseBackOut,
  EaseSineInOut,
  Label,
  MoveBy,
  RepeatForever,
  RotateBy,
  Scene,
  Sequence,
  Sprite,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 640, height: 640 } });
director.setClearColor({ r: 20, g: 24, b: 38 });

await assets.load('art/core/rocket.webp');
const rocket = new Sprite('art/core/rocket.webp');
rocket.setPosition(320, 370); // from the bottom left
rocket.setScale(0.6);

const rise = new EaseSineInOut(new MoveBy(1.2, { x: 0, y: 30 }));
rocket.runAction(new RepeatForever(new Sequence(rise, rise.reverse())));
rocket.on('tap', () => rocket.runAction(new EaseBackOut(new RotateBy(0.8, 360))));

const greeting = new Label('Hello, copra', 'sans-serif', 56);
greeting.setPosition(320, 130);

const scene = new Scene();
scene.addChild(rocket);
scene.addChild(greeting);
director.runWithScene(scene);
