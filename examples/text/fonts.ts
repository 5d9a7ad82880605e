/**
 * Kinds of font
 *
 * The same `Label` shows a system font, a TTF file, a bitmap font, a distance field and a char
 * map. Zoom in to see which stay sharp.
 */
import { assets, AtlasNode, Director, Label, LabelAtlas, Node, Scene, WebGLView } from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 660, height: 660 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

const FILES = ['arcade.ttf', 'arcade.fnt', 'arcade-field.fnt', 'digits.png'].map(
  (name) => `art/text/${name}`,
);
await assets.load(FILES);
const [ttf, bitmap, field, digits] = FILES;

const text = 'LAVA BAY 12!';
const samples = {
  'System font': Label.createWithSystemFont(text, 'serif', 46),
  'TTF file': Label.createWithTTF(text, ttf, 46),
  'Bitmap font': Label.createWithBMFont(bitmap, text),
  'Distance field': Label.createWithBMFont(field, text),
  LabelAtlas: new LabelAtlas('0048250', digits, 36, 46, '0'),
  AtlasNode: new AtlasNode(digits, 36, 46, 10),
};

const sheet = new Node();
sheet.setPosition(330, 330);
scene.addChild(sheet);
Object.entries(samples).forEach(([kind, sample], i) => {
  const caption = new Label(kind, 'sans-serif', 20);
  caption.setTextColor({ r: 150, g: 165, b: 200 });
  caption.setPosition(0, 295 - i * 105);
  sample.setAnchorPoint(0.5, 0.5);
  sample.setPosition(0, caption.y - 44);
  sheet.addChild(caption);
  sheet.addChild(sample);
});

new ControlPanel(director).slider('Zoom', 0.25, 8, 1, (zoom) => sheet.setScale(zoom));
