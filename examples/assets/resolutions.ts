/**
 * Art at several resolutions
 *
 * One portrait from files of 1, 2 and 4 pixels a point, zoomed in. Each has the same size in
 * points, and only its sharpness differs.
 */
import { ArtVariants, AssetStore, Director, Label, Scene, Sprite, WebGLView } from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 640, height: 640 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

const FILE = 'art/wicklight/portrait.png';
const VARIANTS = [2, 4, 8].map((resolution) => ({ resolution, suffix: `@${resolution}x` }));

// A game has one store, and passes its director.
for (const [i, screen] of [1, 2, 4, director].entries()) {
  const store = new AssetStore();
  store.variants = new ArtVariants(VARIANTS, screen);
  await store.load(FILE);

  const texture = store.getTexture(FILE);
  const portrait = new Sprite(texture);
  const { width } = portrait.getContentSize();
  portrait.setScale(210 / width);
  portrait.setPosition(170 + (i % 2) * 300, i < 2 ? 510 : 200);

  const who = screen === director ? 'This screen' : `A ${texture.resolution}x screen`;
  const caption = new Label(
    `${who}\n${texture.getPixelsWide()} pixels, ${width} points`,
    'sans-serif',
    22,
  );
  caption.setAlignment('center');
  caption.setPosition(portrait.x, portrait.y - 145);
  scene.addChild(portrait);
  scene.addChild(caption);
}
