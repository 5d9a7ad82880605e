/** The same Label shows a system font, a TTF file, a bitmap font, a distance field and a char map. Zoom in to see which stay sharp. */
import { assets, AtlasNode, Label, LabelAtlas, Node } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

export default async function ({ scene, panel }: Setup): Promise<void> {
  const files = ['arcade.ttf', 'arcade.fnt', 'arcade-field.fnt', 'digits.png'];
  const [ttf, bitmap, field, digits] = files.map((file) => art(`text/${file}`));
  await assets.load([ttf, bitmap, field, digits]);

  const text = 'LAVA BAY, STAGE 12!';
  const samples = {
    'system font': Label.createWithSystemFont(text, 'serif', 46),
    'TTF file': Label.createWithTTF(text, ttf, 46),
    'bitmap font': Label.createWithBMFont(bitmap, text),
    'distance field': Label.createWithBMFont(field, text),
    LabelAtlas: new LabelAtlas('0048250', digits, 36, 46, '0'),
    AtlasNode: new AtlasNode(digits, 36, 46, 10),
  };

  const sheet = new Node();
  sheet.setPosition(280, 320);
  scene.addChild(sheet);
  for (const [i, [kind, sample]] of Object.entries(samples).entries()) {
    const caption = new Label(kind, 'sans-serif', 20);
    caption.setTextColor({ r: 140, g: 155, b: 190 });
    caption.setAnchorPoint(1, 0.5);
    caption.setPosition(-40, 225 - i * 90);
    sample.setAnchorPoint(0, 0.5);
    sample.setPosition(0, 225 - i * 90);
    sheet.addChild(caption);
    sheet.addChild(sample);
  }
  panel.slider('zoom', 0.25, 8, 1, (zoom) => sheet.setScale(zoom));
}
