/** An inventory whose columns follow its width. Move the slider, and tap two slots to swap them. */
import {
  assets,
  GridBox,
  RelativeBox,
  SafeArea,
  ScrollView,
  Slider,
  Sprite,
  Text,
  VBox,
} from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

const THINGS = ['gem', 'heart', 'star', 'crate', 'ball', 'coin_0', 'ship'];
const SLOT = { r: 54, g: 61, b: 82 };
const CHOSEN = { r: 56, g: 104, b: 232 };

export default async function ({ scene }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));
  const screen = new SafeArea();
  scene.addChild(screen);
  const page = screen.place(new VBox(), { align: 'center' });
  page.setAlignment('center');
  page.setSpacing(20);

  const view = page.place(new ScrollView());
  view.setBackGroundColor({ r: 32, g: 37, b: 54 }, 12);
  view.setLayoutType('vertical');
  const bag = view.place(new GridBox(0, { width: 96, height: 96 }), { stretch: true });
  bag.setPadding(16);
  bag.setSpacing(10);
  bag.setAlignment('top');

  let chosen: RelativeBox | null = null;
  function choose(slot: RelativeBox): void {
    if (chosen) {
      const [here, there] = [slot.getLocalZOrder(), chosen.getLocalZOrder()];
      slot.setLocalZOrder(there);
      chosen.setLocalZOrder(here);
      chosen.setBackGroundColor(SLOT, 12);
    } else slot.setBackGroundColor(CHOSEN, 12);
    chosen = chosen ? null : slot;
  }

  const model = new RelativeBox();
  model.setBackGroundColor(SLOT, 12);
  model.addClickEventListener(choose);
  const icon = model.place(new Sprite(), { align: 'center', margin: { bottom: 16 } });
  icon.setName('icon');
  model.place(new Text('', undefined, 18), { relativeTo: icon, side: 'below' }).setName('count');

  for (let i = 0; i < 40; i++) {
    const slot = bag.place(model.clone(), { stretch: true });
    const thing = THINGS[(i * 5) % THINGS.length];
    const picture = slot.getChildByName('icon', Sprite)!;
    picture.setSpriteFrame(`${thing}.png`);
    picture.setContentSize(52, 52);
    slot.getChildByName('count', Text)!.setString(1 + ((i * 7) % 20));
    slot.setAccessibleName(thing);
    slot.setLocalZOrder(i);
  }

  const width = page.place(new Slider());
  const fit = (): void => view.setContentSize(300 + 6 * width.getPercent(), 480);
  width.setAccessibleName('Width');
  width.setPercent(80);
  width.addEventListener(fit);
  fit();
}
