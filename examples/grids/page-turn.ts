/**
 * Turning pages
 *
 * A book of scenes, each of which keeps running while it turns. Tap the right half to go on, and
 * the left half to go back.
 */
import {
  assets,
  Director,
  EaseSineInOut,
  Label,
  MoveBy,
  RepeatForever,
  Scene,
  Sequence,
  Sprite,
  TransitionPageTurn,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 480 } });
director.setClearColor({ r: 20, g: 24, b: 38 });

const PICTURES = ['art/views/noon.webp', 'art/views/dusk.webp', 'art/views/night.webp'];
await assets.load([...PICTURES, { name: 'art/core/sprites@3x.plist', resolution: 3 }]);

function page(number: number): Scene {
  const picture = new Sprite(PICTURES[number % PICTURES.length]);
  picture.setContentSize(720, 480);
  picture.setPosition(360, 240);
  const saucer = new Sprite('enemy.png');
  saucer.setPosition(120, 340);
  const flight = new EaseSineInOut(new MoveBy(4, { x: 480, y: 40 }));
  saucer.runAction(new RepeatForever(new Sequence(flight, flight.reverse())));
  const title = new Label(`Page ${number + 1}`, 'serif', 48);
  title.setPosition(360, 60);

  const scene = new Scene();
  for (const node of [picture, saucer, title]) scene.addChild(node);
  scene.on('tap', ({ location }) => turn(number, location.x < 360 ? -1 : 1));
  return scene;
}

function turn(from: number, by: number): void {
  if (from + by >= 0) director.replaceScene(new TransitionPageTurn(1.8, page(from + by), by < 0));
}

const cover = page(0);
cover.scheduleOnce(() => turn(0, 1), 0.2);
director.runWithScene(cover);
