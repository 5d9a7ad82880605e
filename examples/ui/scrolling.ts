/**
 * Scroll views and pages
 *
 * A `PageView` above shelves that scroll sideways, all in a view that scrolls down. Drag, throw,
 * turn the wheel or use the arrow keys.
 */
import {
  assets,
  Director,
  Layout,
  ListView,
  PageView,
  RelativeBox,
  ResolutionPolicy,
  SafeArea,
  Scene,
  ScrollView,
  Sprite,
  Text,
  WebGLView,
} from 'copra';

const VIEWS = {
  Dusk: 'art/views/dusk.webp',
  Noon: 'art/views/noon.webp',
  Night: 'art/views/night.webp',
};
const THINGS = ['ship', 'gem', 'hero', 'star', 'enemy', 'heart', 'crate'];

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 400, height: 520 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load([...Object.values(VIEWS), { name: 'art/core/sprites@3x.plist', resolution: 3 }]);

const screen = new SafeArea();
scene.addChild(screen);
const shop = screen.place(new ScrollView({ width: 400, height: 0 }), {
  align: 'center',
  stretch: 'height',
});
shop.setLayoutType(Layout.Type.VERTICAL);
shop.setPadding(14);
shop.setSpacing(12);

const pages = shop.place(new PageView({ width: 0, height: 248 }), { stretch: true });
pages.setIndicatorEnabled(true);
pages.setItemsMargin(14);
for (const [name, picture] of Object.entries(VIEWS)) {
  const page = new RelativeBox();
  page.place(new Sprite(picture), { stretch: true });
  page.place(new Text(name, undefined, 32), { align: 'top-left', margin: 16 });
  pages.addPage(page);
}

['New', 'Popular', 'On sale', 'Yours'].forEach((name, row) => {
  const heading = shop.place(new Text(name));
  const shelf = shop.place(new ListView({ width: 0, height: 92 }), { stretch: true });
  shelf.setDirection(ScrollView.Direction.HORIZONTAL);
  shelf.setItemsMargin(10);
  for (let i = 0; i < 14; i++) {
    const thing = THINGS[(i + row * 3) % THINGS.length];
    const item = new RelativeBox({ width: 84, height: 84 });
    item.setBackGroundColor({ r: 44, g: 51, b: 76 }, 12);
    item.place(new Sprite(`${thing}.png`), { align: 'center' }).setContentSize(60, 60);
    item.setAccessibleName(thing);
    item.addClickEventListener(() => heading.setString(`${name}: ${thing}`));
    shelf.pushBackCustomItem(item);
  }
});
