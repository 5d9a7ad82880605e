/**
 * An inventory grid
 *
 * A `GridBox` has as many columns as fit its width. Tap two slots to swap them, and move the
 * slider.
 */
import {
  assets,
  Director,
  GridBox,
  lerp,
  RelativeBox,
  ResolutionPolicy,
  SafeArea,
  Scene,
  ScrollView,
  Slider,
  Sprite,
  Text,
  VBox,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 400, height: 480 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const THINGS = ['gem', 'heart', 'star', 'crate', 'ball', 'coin_0', 'ship'];
const SLOT = { r: 54, g: 61, b: 82 };
const CHOSEN = { r: 56, g: 104, b: 232 };

const screen = new SafeArea();
scene.addChild(screen);
const page = screen.place(new VBox(), { stretch: true, margin: 16 });
page.setAlignment('center');
page.setSpacing(8);

const frame = page.place(new ScrollView(), { grow: 1 });
frame.setBackGroundColor({ r: 32, g: 37, b: 54 }, 12);
frame.setLayoutType('vertical');
const bag = frame.place(new GridBox(0, { width: 78, height: 84 }), { stretch: true });
bag.setPadding(12);
bag.setSpacing(8);
bag.setAlignment('top');

let chosen: RelativeBox | null = null;
function choose(slot: RelativeBox): void {
  if (chosen) {
    // A grid places its children in z order.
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
const icon = model.place(new Sprite(), { align: 'top', margin: { top: 8 } });
icon.setName('icon');
model.place(new Text('', undefined, 16), { relativeTo: icon, side: 'below' }).setName('count');

for (let i = 0; i < 40; i++) {
  const slot = bag.place(model.clone(), { stretch: true });
  const thing = THINGS[(i * 5) % THINGS.length];
  const picture = slot.getChildByName('icon', Sprite)!;
  picture.setSpriteFrame(`${thing}.png`);
  picture.setContentSize(48, 48);
  slot.getChildByName('count', Text)!.setString(1 + ((i * 7) % 20));
  slot.setAccessibleName(thing);
  slot.setLocalZOrder(i);
}

const width = page.place(new Slider());
width.setAccessibleName('Width');
width.setPercent(100);
director.on('beforeDraw', () =>
  frame.setContentSize(lerp(190, page.getContentSize().width, width.getPercent() / 100), 0),
);
