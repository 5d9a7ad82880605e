/** A nine-slice sprite stretches only in the middle, unlike the plain sprite beside it. A tiling sprite repeats its picture. All come from one trimmed atlas. */
import { assets, Rect, Scale9Sprite, Sprite, TilingSprite } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

export default async function ({ scene, panel }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));

  const floor = new TilingSprite('crate.png', { width: 860, height: 170 });
  floor.setPosition(480, 130);
  const sliced = new Scale9Sprite('panel.png', new Rect(28, 28, 40, 40));
  sliced.setPosition(260, 430);
  const plain = new Sprite('panel.png');
  plain.setPosition(700, 430);
  const button = new Scale9Sprite('button.png', new Rect(20, 20, 56, 8));
  button.setAnchorPoint(0, 0);
  button.setPosition(24, 24);
  sliced.addChild(button);
  for (const node of [floor, sliced, plain]) scene.addChild(node);

  let time = 0;
  scene.schedule((dt) => {
    time += dt;
    const size = { width: 290 + 110 * Math.sin(time), height: 230 + 90 * Math.cos(time * 1.3) };
    sliced.setContentSize(size);
    plain.setContentSize(size);
    button.setContentSize(size.width - 48, 56);
    floor.setTileOffset(time * 40, time * 15);
  });

  panel.slider('tile scale', 0.2, 4, 1, (scale) => floor.setTileScale(scale));
}
